import { type CSSVariablesResolver, createTheme } from "@mantine/core";

const dense = { defaultProps: { size: "xs" } };

/** Mantine's controls, sized for a desktop tool. The colours are in global.css. */
export const theme = createTheme({
  // The platform's own. On Linux each family that is not there costs a launch a search of all the fonts.
  fontFamily: "system-ui, sans-serif",
  fontFamilyMonospace: "ui-monospace, monospace",
  fontSizes: { xs: "12.5px", sm: "13px", md: "13px", lg: "15px", xl: "18px" },
  primaryColor: "indigo",
  primaryShade: 8,
  defaultRadius: 5,
  respectReducedMotion: true,
  activeClassName: "",
  components: {
    ActionIcon: { defaultProps: { variant: "subtle", color: "gray", size: 26 } },
    Button: { defaultProps: { size: "xs", variant: "default", fw: 500 } },
    Checkbox: dense,
    Input: dense,
    InputWrapper: { defaultProps: { size: "xs", inputWrapperOrder: ["label", "input", "error", "description"] } },
    Menu: { defaultProps: { shadow: "md", position: "bottom-start", transitionProps: { duration: 0 } } },
    NativeSelect: dense,
    SegmentedControl: { defaultProps: { size: "xs", transitionDuration: 0, withItemsBorders: false } },
    Switch: dense,
    Textarea: { defaultProps: { size: "xs", spellCheck: false, autoCorrect: "off", autoCapitalize: "off" } },
    TextInput: { defaultProps: { size: "xs", spellCheck: false, autoCorrect: "off", autoCapitalize: "off" } },
  },
});

const shared = {
  "--mantine-color-body": "var(--surface)",
  "--mantine-color-text": "var(--text)",
  "--mantine-color-dimmed": "var(--muted)",
  "--mantine-color-placeholder": "var(--faint)",
  "--mantine-color-error": "var(--danger)",
  "--mantine-color-anchor": "var(--accent)",
  "--mantine-color-default": "var(--raised)",
  "--mantine-color-default-hover": "var(--hover)",
  "--mantine-color-default-color": "var(--text)",
  "--mantine-color-default-border": "var(--edge)",
};

/** Points Mantine's own variables at the palette. */
export const paletteVariables: CSSVariablesResolver = () => ({ variables: {}, light: shared, dark: shared });

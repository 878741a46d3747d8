import { MantineProvider } from "@mantine/core";
import { QueryClientProvider } from "@tanstack/react-query";
import { queries } from "../state/queries";
import { useScheme } from "../theme/appearance";
import { paletteVariables, theme } from "../theme/theme";
import { ActivityBar } from "../ui/ActivityBar";
import { DialogStack } from "../ui/DialogStack";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { NoticeStack } from "../ui/NoticeStack";
import { Tips } from "../ui/Tips";
import { Workbench } from "./Workbench";

export function App() {
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={paletteVariables}
      forceColorScheme={useScheme()}
      withGlobalClasses={false}
    >
      <QueryClientProvider client={queries}>
        <ErrorBoundary>
          <Workbench />
          <DialogStack />
        </ErrorBoundary>
        <NoticeStack />
        <ActivityBar />
        <Tips />
      </QueryClientProvider>
    </MantineProvider>
  );
}

import { Button } from "@mantine/core";
import { IconButton } from "../ui/IconButton";
import { QuietButton } from "../ui/QuietButton";
import { useCommand } from "./useCommand";

interface CommandButtonProps {
  id: string;
  primary?: boolean;
  quiet?: boolean;
  iconOnly?: boolean;
}

/** A command as a button. One that cannot run still takes the focus, so that its tooltip can say why. */
export function CommandButton({ id, primary, quiet, iconOnly }: CommandButtonProps) {
  const { label, icon: Icon, keys, run, blocked } = useCommand(id);
  const tip = blocked ?? (keys && `${label} (${keys})`);
  const button = { onClick: run, "aria-disabled": !!blocked, "data-disabled": blocked ? true : undefined };

  if (iconOnly) return <IconButton icon={Icon} label={label} tip={tip} {...button} />;
  return quiet ? (
    <QuietButton icon={Icon} data-tip={tip} {...button}>
      {label}
    </QuietButton>
  ) : (
    <Button
      variant={primary ? "filled" : "default"}
      leftSection={<Icon size={15} aria-hidden />}
      data-tip={tip}
      {...button}
    >
      {label}
    </Button>
  );
}

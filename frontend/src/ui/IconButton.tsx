import { ActionIcon } from "@mantine/core";
import type { Icon } from "@tabler/icons-react";
import type { ComponentProps } from "react";

interface IconButtonProps extends Omit<ComponentProps<"button">, "color"> {
  icon: Icon;
  label: string;
  /** The tooltip, if it is more than the label. */
  tip?: string;
}

export function IconButton({ icon: Icon, label, tip = label, ...button }: IconButtonProps) {
  return (
    <ActionIcon aria-label={label} data-tip={tip} {...button}>
      <Icon size={16} aria-hidden />
    </ActionIcon>
  );
}

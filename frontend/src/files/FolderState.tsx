import { useWindowEvent } from "@mantine/hooks";
import { IconAlertTriangle, IconFolder, IconFolderCheck, IconFolderExclamation } from "@tabler/icons-react";
import type { storage } from "../go";
import { counted } from "../ui/format";
import { attempt } from "../ui/notices";
import { useSettled } from "../ui/useSettled";
import { compareWithFolder } from "./actions";
import classes from "./files.module.css";
import { compareAgain, useComparison } from "./queries";

function verdict(differences?: number) {
  if (differences === undefined) return [IconFolder, "Comparing with the folder…"] as const;
  if (differences === 0) return [IconFolderCheck, "The same as the folder"] as const;
  return [IconFolderExclamation, `${counted(differences, "difference")} from the folder`] as const;
}

/** Says whether a composition and its folder are alike. It looks again when the user comes back from elsewhere, as from git. */
export function FolderState({ composition }: { composition: storage.Composition }) {
  const { data, error } = useComparison(composition, useSettled());
  useWindowEvent("focus", () => compareAgain(composition.id));
  if (!composition.folder || data?.path === "") return null;

  const count = data?.differences.length ?? 0;
  const [Icon, text] = error ? ([IconAlertTriangle, "The folder cannot be read"] as const) : verdict(data && count);
  return (
    <button
      type="button"
      className={classes.state}
      data-differs={!!error || count > 0}
      title={data?.path ?? composition.folder}
      onClick={() => attempt(() => compareWithFolder(composition))}
    >
      <Icon size={15} aria-hidden />
      <span className="truncate">{text}</span>
    </button>
  );
}

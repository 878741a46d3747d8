import { useQuery } from "@tanstack/react-query";
import { Files, type storage } from "../go";
import { refresh, shownInPlace } from "../state/queries";

/** How a composition differs from its folder. It fails if the folder is gone or has a file that cannot be read. */
export function useComparison({ id, folder }: storage.Composition, wanted = true) {
  return useQuery({
    queryKey: ["folder", id, folder],
    queryFn: () => Files.Compare(id),
    enabled: wanted && !!folder,
    meta: shownInPlace,
  });
}

export const compareAgain = (compositionId?: string) => refresh(compositionId ? ["folder", compositionId] : ["folder"]);

let pending: ReturnType<typeof setTimeout> | undefined;

/** A comparison reads the whole folder, so it waits for a pause in the edits. */
export function compareAfterEdits() {
  clearTimeout(pending);
  pending = setTimeout(compareAgain, 1000);
}

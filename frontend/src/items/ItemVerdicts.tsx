import { CaseTally } from "../cases/CaseTally";
import type { storage } from "../go";
import { StatusIcon } from "../ui/StatusIcon";
import { useSeverity } from "./queries";

interface ItemVerdictsProps {
  compositionId: string;
  item: storage.Head;
  lastRun?: storage.Row;
  mark?: storage.CaseMark;
}

/** An item's worst problem. How a run or its cases went shows only for as long as the item is as it ran. */
export function ItemVerdicts({ compositionId, item, lastRun, mark }: ItemVerdictsProps) {
  const severity = useSeverity(compositionId, item);
  return (
    <>
      {mark?.revision === item.revision && <CaseTally mark={mark} />}
      {severity && <StatusIcon status={severity} label={`Has ${severity}s`} />}
      {lastRun?.revision === item.revision && severity !== "error" && (
        <StatusIcon status={lastRun.status} label={`Last test: ${lastRun.status}`} />
      )}
    </>
  );
}

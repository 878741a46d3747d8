import type { ReactNode } from "react";
import type { storage } from "../go";
import { kindOf } from "../kinds/registry";
import { Tag } from "../ui/Tag";
import classes from "./items.module.css";

/** How many characters of a name fit in the narrowest sidebar. */
const surelyShown = 18;

/** An item in the tree. */
export function ItemLine({ item, children }: { item: storage.Head; children: ReactNode }) {
  const { icon: Icon } = kindOf(item.kind);
  return (
    <div className={classes.item}>
      <Icon size={15} className="muted" aria-hidden />
      <span className="truncate" title={item.name.length > surelyShown ? item.name : undefined}>
        {item.name}
      </span>
      {item.author === "ai" && (
        <Tag tone="ai" title="Last changed by the AI">
          AI
        </Tag>
      )}
      {children}
    </div>
  );
}

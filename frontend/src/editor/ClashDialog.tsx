import { Button } from "@mantine/core";
import { useStore } from "zustand";
import { stringifyJson } from "../json/json";
import { Dialog } from "../ui/Dialog";
import { useDialog } from "../ui/dialogs";
import type { Draft } from "./Draft";
import { YamlDiff } from "./YamlDiff";

export function ClashDialog({ draft }: { draft: Draft }) {
  const { close } = useDialog();
  const { content, clash, yamlProblem } = useStore(draft.state);
  const theirs = clash?.author === "ai" ? "the AI's" : "the other";
  const keep = (version: Parameters<Draft["resolve"]>[0]) => () => {
    close();
    void draft.resolve(version);
  };
  return (
    <Dialog
      title={`Two versions of ${draft.name}`}
      width={940}
      footer={
        <>
          <Button onClick={keep("mine")}>Keep mine</Button>
          <Button onClick={keep("theirs")} disabled={!!yamlProblem}>
            Keep {theirs}
          </Button>
          <Button onClick={keep("both")} disabled={!!yamlProblem} variant="filled" data-autofocus>
            Keep both
          </Button>
        </>
      }
    >
      <YamlDiff
        before={{ label: "Your version", content: stringifyJson(content) }}
        after={{
          label: clash?.author === "ai" ? "The AI's version" : "The other version",
          content: clash?.content ?? "{}",
        }}
      />
      <span className="muted">
        {yamlProblem
          ? "The YAML that you typed cannot be read, so it can only stay in the editor. Mend it, or go back to the saved text, for the other choices."
          : "Keep both makes yours a copy of the item. Otherwise the version you leave stays among the item's revisions."}
      </span>
    </Dialog>
  );
}

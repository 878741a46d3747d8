import { isSuite } from "../cases/suite";
import { CodeEditor } from "../code/CodeEditor";
import type { RunView, RunViewProps } from "../kinds/kind";
import { deferred } from "../ui/deferred";
import { JsonView } from "./JsonView";
import classes from "./runs.module.css";
import { type RunText, runTexts } from "./texts";

const LiveOutput = deferred(async () => (await import("./LiveOutput")).LiveOutput);
const AgentView = deferred(async () => (await import("../serving/AgentView")).AgentView);

function textView({ label, language, read }: RunText): RunView {
  return {
    label,
    applies: (run) => !!read(run) && !isSuite(run),
    render: ({ run }) =>
      language === "json" ? (
        <JsonView label={label} text={read(run) ?? ""} />
      ) : (
        <CodeEditor label={label} language={language} height="fill" value={read(run) ?? ""} />
      ),
  };
}

function Problems({ run }: RunViewProps) {
  return (
    <div className={`${classes.problems} selectable`}>
      <p>{run.message || run.error}</p>
      <ul>
        {[...new Set(run.problems)].map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </div>
  );
}

/** The views that any run may have. */
export const commonViews: RunView[] = [
  {
    label: "Terminal",
    applies: (run) => run.status === "running" || !!(run.stdout || run.stderr),
    render: (props) => <LiveOutput {...props} />,
    lasting: true, // opening a terminal takes longer than most runs
  },
  {
    label: "Problems",
    applies: (run) => !!(run.message || run.error) || run.problems?.length > 0,
    render: (props) => <Problems {...props} />,
  },
  ...runTexts.map(textView),
  {
    label: "What the agent sees",
    applies: (run) => run.status !== "running" && !!run.itemId && !isSuite(run),
    render: (props) => <AgentView {...props} />,
  },
];

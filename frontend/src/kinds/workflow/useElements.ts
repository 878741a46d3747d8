import { MarkerType, type NodeHandle, Position } from "@xyflow/react";
import { use, useMemo } from "react";
import { ProblemsContext } from "../../editor/context";
import type { draft } from "../../go";
import { type Path, pathText } from "../../json/path";
import { useUnchanged } from "../../state/useUnchanged";
import type { FlowEdge } from "./EdgeLine";
import { partAt } from "./graph";
import { nodeSize, type Places } from "./layout";
import { looksOf } from "./looks";
import type { FlowNode } from "./NodeCard";
import { usePins } from "./queries";
import { useEditing } from "./useEditing";

// Every node has one size, so nothing waits to be measured.
const handle = { id: null, x: nodeSize.width / 2 - 4, width: 8, height: 8 };
const handles: NodeHandle[] = [
  { ...handle, type: "target", position: Position.Top, y: -4 },
  { ...handle, type: "source", position: Position.Bottom, y: nodeSize.height - 4 },
];

const move = (source: string, target = "") => JSON.stringify([source, target]);

/** The graph as React Flow takes it, with its problems, its pins and the path of a run. */
export function useElements(places: Places | undefined, run: draft.Run | undefined) {
  const { graph, selection, placement } = useEditing();
  const { arranged } = placement;
  const problems = use(ProblemsContext);
  const { pins } = usePins();
  const trail = run?.workflow;

  const elements = useMemo(() => {
    // Errors come first, so a part's first problem is its worst.
    const worst = new Map(problems.toReversed().map((problem) => [partAt(problem.path), problem]));
    const problemAt = (path: Path) => worst.get(pathText(path));
    const steps: draft.Visit[] = trail?.steps ?? [];
    const statuses = new Map(steps.map(({ node, status }) => [node, status]));
    const moves = new Set(steps.map(({ node, next }) => move(node, next)));
    const isArranged = (id: string) => {
      const [at, home] = [places?.get(id), arranged.places.get(id)];
      return at?.x === home?.x && at?.y === home?.y;
    };

    const nodes = [...graph.nodes.values()].flatMap((node): FlowNode[] => {
      const { id, title, type } = node;
      const position = places?.get(id);
      if (!position) return [];
      const data = {
        title,
        type,
        ...looksOf(node),
        problem: problemAt(node.path),
        status: statuses.get(id),
        pinned: pins.has(id),
      };
      const ariaLabel = [title, data.status, data.pinned && "pinned", data.problem?.message].filter(Boolean).join(", ");
      return [
        {
          id,
          type: "card",
          position,
          data,
          ariaLabel,
          handles,
          ...nodeSize,
          measured: nodeSize,
          selected: selection?.node === id,
        },
      ];
    });

    const edges = graph.edges.flatMap(({ index, path, source, target, label, isTimeout }): FlowEdge[] => {
      if (!places?.has(source) || !places.has(target)) return [];
      const [taken, problem] = [!isTimeout && moves.has(move(source, target)), problemAt(path)];
      const selected = selection?.edge === index;
      const tone = selected
        ? "accent"
        : problem
          ? problem.severity === "error"
            ? "danger"
            : "warning"
          : taken
            ? "success"
            : "faint";
      const color = `var(--${tone})`;
      return [
        {
          id: String(index),
          type: "line",
          source,
          target,
          selected,
          label: problem ? `⚠ ${label}` : label,
          data: { route: isArranged(source) && isArranged(target) ? arranged.routes[index] : undefined },
          style: {
            stroke: color,
            strokeWidth: taken || selected ? 2.25 : 1.25,
            strokeDasharray: isTimeout ? 4 : undefined,
          },
          markerEnd: { type: MarkerType.ArrowClosed, color, width: 18, height: 18, markerUnits: "userSpaceOnUse" },
          ariaLabel: [`From ${source} to ${target}`, label, taken && "taken", problem?.message]
            .filter(Boolean)
            .join(", "),
        },
      ];
    });
    return { nodes, edges };
  }, [graph, places, arranged, selection, problems, pins, trail]);
  return useUnchanged(elements);
}

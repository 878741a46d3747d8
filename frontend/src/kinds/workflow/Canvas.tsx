import "@xyflow/react/dist/base.css";
import { useElementSize } from "@mantine/hooks";
import { IconFocusCentered, IconZoomIn, IconZoomOut } from "@tabler/icons-react";
import {
  Background,
  type EdgeChangeset,
  getNodesBounds,
  getViewportForBounds,
  type NodeChangeset,
  Panel,
  ReactFlow,
  useReactFlow,
} from "@xyflow/react";
import { type KeyboardEvent, useEffect, useEffectEvent, useState } from "react";
import type { draft } from "../../go";
import { IconButton } from "../../ui/IconButton";
import classes from "./canvas.module.css";
import { EdgeLine, type FlowEdge } from "./EdgeLine";
import type { Places } from "./layout";
import { type FlowNode, NodeCard } from "./NodeCard";
import { useEditing } from "./useEditing";
import { useElements } from "./useElements";

const nodeTypes = { card: NodeCard };
const edgeTypes = { line: EdgeLine };
const minZoom = 0.1;
const margin = 20;
/** Of a larger graph only what is in view is drawn, though Tab then passes over the rest. */
const mostDrawn = 100;

/** Holds a graph at the top, so that it stays put as nodes are added and as problems show below it. */
function fitted(nodes: FlowNode[], width: number, height: number) {
  const bounds = getNodesBounds(nodes);
  const { x, zoom } = getViewportForBounds(bounds, width, height, minZoom, 1, `${margin}px`);
  return { x, y: margin - bounds.y * zoom, zoom };
}

export function Canvas({ run }: { run?: draft.Run }) {
  const { graph, placement, selection, select, edit, connect, remove } = useEditing();
  const [dragged, setDragged] = useState<Places>();
  const places = dragged ?? placement.places;
  const { nodes, edges } = useElements(places, run);

  // The whole graph stays in view, until the user takes over.
  const { setViewport, zoomIn, zoomOut } = useReactFlow();
  const { ref, width, height } = useElementSize();
  const [following, setFollowing] = useState(true);
  const follow = useEffectEvent(
    () => following && width > 0 && nodes.length > 0 && setViewport(fitted(nodes, width, height)),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the occasions, and not what it reads
  useEffect(() => void follow(), [placement.arranged, placement.automatic, !places, following, width, height]);
  const zoom = (step: () => unknown) => () => {
    setFollowing(false);
    step();
  };

  function onNodesChange(changes: NodeChangeset<FlowNode>) {
    const picked = changes.getByType("select").find(({ selected }) => selected);
    if (picked) select({ node: picked.id });

    const moves = changes.getByType("position");
    if (moves.length === 0) return;
    const moved = new Map(places);
    for (const { id, position } of moves) if (position) moved.set(id, position);
    const dragging = moves.some(({ dragging }) => dragging);
    setDragged(dragging ? moved : undefined);
    setFollowing(false);
    if (!dragging) placement.keep(moved);
  }

  function onEdgesChange(changes: EdgeChangeset<FlowEdge>) {
    const picked = changes.getByType("select").find(({ selected }) => selected);
    if (picked) select({ edge: Number(picked.id) });
  }

  function onKeyDown({ key, currentTarget }: KeyboardEvent<HTMLElement>) {
    if (key === "Escape") select(undefined);
    if ((key === "Delete" || key === "Backspace") && selection) {
      remove(selection);
      currentTarget.focus();
    }
  }

  return (
    <section ref={ref} aria-label="Canvas" tabIndex={-1} className={classes.canvas} onKeyDown={onKeyDown}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={nodeTypes}
        edgeTypes={edgeTypes}
        minZoom={minZoom}
        onlyRenderVisibleElements={nodes.length > mostDrawn}
        panOnScroll
        zoomOnDoubleClick={false}
        connectionRadius={60}
        nodeDragThreshold={3}
        // Its own keys are heard everywhere in the window, even while another tab is in front.
        deleteKeyCode={null}
        selectionKeyCode={null}
        multiSelectionKeyCode={null}
        panActivationKeyCode={null}
        onNodesChange={onNodesChange}
        onEdgesChange={onEdgesChange}
        onPaneClick={() => select(undefined)}
        onMove={(byUser) => byUser && setFollowing(false)}
        onConnect={({ source, target }) => {
          connect(source, target);
          edit({ edge: graph.edges.length });
        }}
      >
        <Background gap={16} />
        <Panel position="bottom-left" className={classes.zoom}>
          <IconButton icon={IconZoomIn} label="Zoom in" onClick={zoom(zoomIn)} />
          <IconButton icon={IconZoomOut} label="Zoom out" onClick={zoom(zoomOut)} />
          <IconButton
            icon={IconFocusCentered}
            label="Keep it all in view"
            aria-pressed={following}
            onClick={() => setFollowing(true)}
          />
        </Panel>
      </ReactFlow>
    </section>
  );
}

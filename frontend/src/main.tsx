import "./theme/mantine.css";
import "./theme/global.css";
import { createRoot } from "react-dom/client";
import { tellOfRestore } from "./backup/restored";
import { App } from "./shell/App";
import { readFirstView } from "./shell/readFirstView";
import { refuseDrops } from "./shell/refuseDrops";
import { listen } from "./state/listen";

listen();
refuseDrops();
void readFirstView().then(() => {
  createRoot(document.getElementById("root") as HTMLElement).render(<App />);
  tellOfRestore();
});

// Next looks for this hook in this file alone.
export { announceNavigation as onRouterTransitionStart } from "./app/_shell/navigation";

import { Rope } from "./table/Rope";

export const Cover = () => <Rope rope={1} goal={3} />;

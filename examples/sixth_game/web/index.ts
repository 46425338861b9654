import { registered } from "../../ui/game";
import { Cover } from "./Cover";
import { Options } from "./set-up/Options";
import { Table } from "./table/Table";
import type { Shapes } from "./types";

export const tsunahiki = registered<Shapes>({ id: "tsunahiki", Cover, Table, Options });

import { inferType, listOf, type NamedValue, type TypedValue, tabulate } from "../model/properties.ts";
import type { Fields } from "../reading/fields.ts";
import type { MapFiles } from "../reading/map-files.ts";
import type { Rect } from "../space/rect.ts";
import type { Definitions } from "./definitions.ts";
import type { LevelTiles } from "./level-tiles.ts";

/** What the readers of one level share. */
export interface LevelContext {
  readonly definitions: Definitions;
  readonly tiles: LevelTiles;
  readonly files: MapFiles;
}

/** The fields of a level or an entity. `gridSize` is that of the cells which its points count. */
export function readFields(owner: Fields, gridSize: number, context: LevelContext): NamedValue[] {
  return owner.children("fieldInstances").map((record) => {
    const name = record.string("__identifier");
    const field = record.as("field", name);
    const type = field.string("__type");
    const itemType = /^Array<(.*)>$/.exec(type)?.[1];
    if (itemType === undefined) return [name, ...readValue(field, type, gridSize, context)];
    const items = field.list("__value").map((__value) => field.inner({ __value }));
    return [name, ...listOf(items.map((item) => readValue(item, itemType, gridSize, context)))];
  });
}

/** LDtk's rectangle on a tileset, in either of its layouts. */
export function readTileRect(tile: Fields): Rect {
  const [x, y, w, h] = tile.has("srcRect") ? tile.numbers("srcRect", 4) : [];
  return { x: tile.number("x", x), y: tile.number("y", y), width: tile.size("w", 1, w), height: tile.size("h", 1, h) };
}

function readValue(field: Fields, type: string, gridSize: number, context: LevelContext): TypedValue {
  const { definitions, files } = context;
  const key = "__value";
  const typed = (as: TypedValue[1], read: () => TypedValue[0]): TypedValue => [field.has(key) ? read() : null, as];
  const table = (read: (value: Fields) => Record<string, string | number>): TypedValue =>
    typed({ type: "class", customType: type }, () => {
      const members = Object.entries(read(field.child(key)));
      return tabulate(members.map(([name, value]) => [name, value, inferType(value)])).properties;
    });

  switch (type) {
    case "Int":
    case "Float":
      return typed({ type: type === "Int" ? "int" : "float" }, () => field.number(key));
    case "Bool":
      return typed({ type: "bool" }, () => field.boolean(key));
    case "Color":
      return typed({ type: "color" }, () => field.string(key).toLowerCase());
    case "FilePath":
      return typed(
        { type: "file" },
        () => field.string(key) && files.name(definitions.path, field.string(key), "property"),
      );
    case "EntityRef":
      return typed({ type: "object" }, () => field.child(key).string("entityIid"));
    case "Point":
      return table((point) => {
        const [column, row] = [point.number("cx"), point.number("cy")];
        return { column, row, x: (column + 0.5) * gridSize, y: (row + 0.5) * gridSize };
      });
    case "Tile":
      return table((tile) => ({ tileset: definitions.tileset(tile, "tilesetUid").name, ...readTileRect(tile) }));
    default: {
      const customType = /Enum\.(.+)$/.exec(type.slice(0, 256))?.[1];
      return typed(customType ? { type: "string", customType } : { type: "string" }, () => field.string(key));
    }
  }
}

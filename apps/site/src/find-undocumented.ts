import { readFileSync } from "node:fs";
import { type DeclarationReflection, ReflectionKind as Kind, type ProjectReflection } from "typedoc";
import { markdownFiles } from "./pages.ts";

const EXPORTS = Kind.Module | Kind.Variable | Kind.Function | Kind.Class | Kind.Interface | Kind.TypeAlias;
const MEMBERS = Kind.Property | Kind.Method | Kind.Accessor;

/**
 * The names of the entry points, exports and members that have no doc comment. Unlike typedoc's own check, it lets one
 * comment cover a getter with its setter, and a member with the fields of its inline type, such as `{ x, y }`.
 */
export function findUndocumented(project: ProjectReflection): string[] {
  return (project.getReflectionsByKind(EXPORTS | MEMBERS) as DeclarationReflection[])
    .filter((each) => !each.parent?.kindOf(Kind.TypeLiteral) && !isDocumented(each))
    .map((each) => each.getFriendlyFullName());
}

/** The names of the exported functions, classes and constants that no page of the manual mentions. */
export function findUnshown(project: ProjectReflection): string[] {
  const words = new Set(markdownFiles.flatMap((file) => readFileSync(file, "utf8").split(/\W+/)));
  return project
    .getReflectionsByKind(Kind.Variable | Kind.Function | Kind.Class)
    .filter(({ name }) => !words.has(name))
    .map((each) => each.getFriendlyFullName());
}

function isDocumented(reflection: DeclarationReflection): boolean {
  const { type } = reflection;
  const callable = type?.type === "reflection" ? type.declaration : reflection;
  return [reflection, ...callable.getAllSignatures()].some((each) => each.hasComment());
}

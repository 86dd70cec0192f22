import { analyze, type Variable } from 'eslint-scope'
import type { Node, Program } from 'estree'
import { parseSync } from 'vite'

/** Where the page's script leaves what lazy scripts need of it, since none can import from inside a page. */
const HANDOVER = 'globalThis.fivefold'

/** A top-level function, one variable of a declaration, or any other statement. */
interface Part {
  readonly node: Node
  readonly code: string
  /** `var`, `let` or `const`, for a variable. */
  readonly kind?: string
}

/**
 * A bundler keeps each module whole, so the first script holds many functions that only lazy scripts call.
 * This cuts it in two: what the page runs, and the rest, a module with all the exports that the whole had.
 */
export function splitEntry(code: string): { page: string; rest: string } {
  const program = parseSync('entry.js', code, { range: true, preserveParens: false }).program as Program
  const variables = analyze(program, { ecmaVersion: 2024, sourceType: 'module' }).scopes[1]?.variables ?? []
  const codeOf = ({ range }: Node): string => code.slice(...(range ?? []))
  const parts = program.body.flatMap((node): Part[] => {
    if (node.type !== 'VariableDeclaration') return [{ node, code: codeOf(node) }]
    return node.declarations.map((each) => ({ node: each, code: codeOf(each), kind: node.kind }))
  })
  const partAt = ({ range: [start] = [0, 0] }: Node): Part | undefined =>
    parts.find(({ node }) => start < (node.range?.[1] ?? 0))

  const uses = new Map(parts.map((part) => [part, new Set<Variable>()]))
  const homes = new Map(variables.map((each) => [each, each.identifiers[0] && partAt(each.identifiers[0])]))
  for (const variable of variables)
    for (const { identifier } of variable.references) uses.get(partAt(identifier) as Part)?.add(variable)

  const staying = new Set<Part | undefined>()
  const stay = (part: Part | undefined): void => {
    if (!part || staying.has(part)) return
    staying.add(part)
    for (const variable of uses.get(part) ?? []) stay(homes.get(variable))
  }
  for (const part of parts) {
    const isBound = !isInert(part.node) || [...(uses.get(part) ?? [])].some(isReassigned)
    if (isBound && part.node.type !== 'ExportNamedDeclaration') stay(part)
  }

  const moving = parts.filter((part) => !staying.has(part))
  const needed = [...new Set(moving.flatMap((part) => [...(uses.get(part) ?? [])]))]
  const handed = variables.filter((each) => needed.includes(each) && staying.has(homes.get(each)))
  const live = handed.find(isReassignedLater)
  if (live)
    throw new Error(`The first script exports "${live.name}", whose changes no lazy script would see.`)
  const names = handed.map(({ name }) => name)
  return {
    page: `${joined(parts.filter((part) => staying.has(part)))}${HANDOVER}=[${names}]`,
    rest: `const[${names}]=${HANDOVER};${joined(moving)}`,
  }
}

function isReassigned({ references }: Variable): boolean {
  return references.some((use) => use.isWrite() && !use.init)
}

/** That is, by a function, which may run once the page's script has handed the value over. */
function isReassignedLater({ references }: Variable): boolean {
  return references.some((use) => use.isWrite() && use.from.variableScope.type !== 'module')
}

/** Whether running it does nothing but make a value, so that it may as well run later. */
function isInert(node: Node | null | undefined): boolean {
  switch (node?.type) {
    case 'VariableDeclarator':
      return node.id.type === 'Identifier' && isInert(node.init)
    case 'ArrayExpression':
      return node.elements.every(isInert)
    case 'ObjectExpression':
      return node.properties.every(
        (each) => each.type === 'Property' && !each.computed && isInert(each.value),
      )
    case 'UnaryExpression':
      return node.operator !== 'delete' && isInert(node.argument)
    case 'BinaryExpression':
      return isInert(node.left) && isInert(node.right)
    case 'CallExpression':
      // The minifier's way of writing a list of texts.
      return (
        node.callee.type === 'MemberExpression' &&
        node.callee.object.type === 'TemplateLiteral' &&
        [node.callee.object, ...node.arguments].every(isInert)
      )
    case 'TemplateLiteral':
      return node.expressions.length === 0
    default:
      return /^(Function|ArrowFunction|Literal|Identifier)/.test(node?.type ?? '')
  }
}

function joined(parts: readonly Part[]): string {
  return parts
    .map(({ node, code, kind }, index) => {
      if (!kind) return node.type === 'FunctionDeclaration' || code.endsWith(';') ? code : `${code};`
      return `${parts[index - 1]?.kind === kind ? '' : `${kind} `}${code}${parts[index + 1]?.kind === kind ? ',' : ';'}`
    })
    .join('')
}

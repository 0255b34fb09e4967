import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import jsxA11y from 'eslint-plugin-jsx-a11y'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import tseslint from 'typescript-eslint'

const tests = ['**/*.test.{ts,tsx}', '**/testing/**/*.{ts,tsx}', 'e2e/**/*.ts']
const fake = (folder) => `fake-api/${folder}`
const workbench = (folder) => fake(`workbench/${folder}`)
const client = (folder) => `client/src/${folder}`

const TOOLS = ['recorder', 'reproduction', 'har', 'mask', 'scenarios', 'page-states', 'checkpoints', 'data', 'openapi']
const TRAFFIC = ['upstreams', 'replay', 'real-data', 'network', 'faults', 'journal', 'dialects']

/** No layer may import one that is listed before it. */
const oneWay = (layers) => layers.slice(1).map((target, index) => ({ target, from: layers.slice(0, index + 1) }))

const OWN_CACHE_KEY = {
  regex: '^swr',
  allowImportNames: ['SWRConfig', 'SWRConfiguration'],
  message: 'Read with useApi or useRead, which take the cache key from the endpoint.',
}

const OWN_SAVING = {
  regex: '/(api|editing)/',
  importNames: ['save', 'saveAndTell', 'planEdit', 'confirmChanges', 'merge', 'hasArrived', 'prepareLook', 'doubts'],
  message: 'A component saves with useEdit or useSave, which own the protocol.',
}

const zones = [
  ...oneWay(['e2e', 'scripts', 'fake-api', 'seeds', 'db', 'client']),
  ...oneWay(['app', 'features', 'domain', 'api', 'lib'].map(client)),
  ...oneWay(['app', 'features', 'domain', 'ui', 'lib'].map(client)),
  ...oneWay(['app.ts', 'console', 'workbench', 'services', 'access', 'identity', 'storage', 'world'].map(fake)),
  ...oneWay(['control', 'tools', 'sandboxes', 'traffic', 'protocol'].map(workbench)),
  ...oneWay(['portal', 'handlers'].map((folder) => workbench(`control/${folder}`))),
  ...oneWay(TOOLS.map((folder) => workbench(`tools/${folder}`))),
  ...oneWay(TRAFFIC.map((folder) => workbench(`traffic/${folder}`))),
  ...oneWay(['tooling', 'sdk', 'cli'].map((folder) => `scripts/${folder}`)),
  { target: 'client/contract', from: 'client/shared' },
  {
    target: fake('console'),
    from: fake('!(console)/**'),
    except: ['**/workbench/protocol/**'],
    message: "Of the fake, the console knows only the workbench's protocol.",
  },
  { target: client('ui'), from: client('api') },
  { target: client('api'), from: client('ui') },
  {
    target: ['client/contract', 'client/shared', 'db', 'seeds', 'scripts', 'fake-api/!(console)/**', 'fake-api/*'],
    from: 'client/src',
  },
  { target: 'fake-api/console', from: ['app', 'features', 'domain', 'api'].map(client) },
  ...readdirSync(new URL(client('features'), import.meta.url)).map((feature) => ({
    target: client(`features/${feature}`),
    from: client('features'),
    except: [feature],
    message: 'Features do not import each other: move what both need to domain, api, ui or lib.',
  })),
]

const WHOLE_WORKBENCH = { property: 'workbench', message: 'Take what is needed from the request.' }
const FAR_IMPORT = { regex: '^(\\.\\./){3}', message: 'Use an alias of tsconfig.json.' }

const SLEEPS = [
  'MemberExpression[property.name=/^(waitForTimeout|sleep)$/]',
  'NewExpression[callee.name="Promise"] CallExpression[callee.name="setTimeout"]',
  'ImportDeclaration[source.value=/timers.promises$/] > ImportSpecifier[imported.name="setTimeout"]',
]
const INTERCEPTIONS = [
  'CallExpression[callee.property.name=/^route(FromHAR|WebSocket)?$/]',
  'CallExpression[callee.property.name=/^(spyOn|stubGlobal)$/] > Literal[value=/^(fetch|XMLHttpRequest)$/]',
  'AssignmentExpression[left.property.name=/^(fetch|XMLHttpRequest)$/]',
]

export default tseslint.config(
  { ignores: ['dist', '.workbench', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [
        createNodeResolver({
          extensions: ['.ts', '.tsx'],
          tsconfig: { configFile: `${import.meta.dirname}/tsconfig.json` },
        }),
      ],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
      'no-restricted-imports': ['error', { patterns: [FAR_IMPORT] }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: { attributes: false } }],
    },
  },
  { files: tests, extends: [tseslint.configs.recommended] },
  {
    files: ['client/src/**/*.{ts,tsx}', 'fake-api/console/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [jsxA11y.flatConfigs.recommended],
    plugins: { 'react-hooks': reactHooks },
    // The plugin's other rules prepare code for React Compiler, which the build does not use.
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['client/src/{app,features,domain,ui}/**/*.{ts,tsx}'],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns: [FAR_IMPORT, OWN_CACHE_KEY] }] },
  },
  {
    files: ['client/src/{app,features,domain,ui}/**/[A-Z]*.tsx'],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns: [FAR_IMPORT, OWN_CACHE_KEY, OWN_SAVING] }] },
  },
  {
    files: ['client/contract/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?!zod$|\\.)', message: 'The contract imports only zod.' }] },
      ],
    },
  },
  {
    // Fastify's decorations are global, so the import zones cannot see these.
    files: ['fake-api/{access,identity,storage,world,workbench/traffic}/**/*.ts'],
    ignores: tests,
    rules: { 'no-restricted-properties': ['error', WHOLE_WORKBENCH] },
  },
  {
    files: ['fake-api/services/**/*.ts', 'seeds/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-properties': [
        'error',
        WHOLE_WORKBENCH,
        { object: 'Date', property: 'now', message: "Use the sandbox's clock." },
        { object: 'Math', property: 'random', message: 'Use the seeded faker.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: "Use the sandbox's clock." },
      ],
    },
  },
  {
    files: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        ...SLEEPS.map((selector) => ({ selector, message: 'Wait for something that the user would see.' })),
        ...INTERCEPTIONS.map((selector) => ({
          selector,
          message: "Use the fake's faults instead of intercepting calls.",
        })),
      ],
    },
  },
)

export const id = 43;
export const ids = [43];
export const modules = {

/***/ 4043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scanFolder: () => (/* binding */ scanFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(298);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8115);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3973);
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9050);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8248);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(492);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2177);
// Outside git, every file is hashed, and the tree is built as git would build it.









const SKIPPED_NAMES = new Set(`.git .hg .svn .DS_Store node_modules .pnpm-store .venv __pycache__ .pytest_cache .mypy_cache .ruff_cache
   .tox .nox .gradle .turbo .next .nuxt .cache .parcel-cache .eslintcache .nyc_output`.split(/\s+/));
/** Tools put one of these in a folder that they own, such as Cargo's `target` or a virtual environment. */
const TOOL_FOLDER_MARKS = new Set(['CACHEDIR.TAG', 'pyvenv.cfg']);
async function scanFolder(root, excluded) {
    const changes = new Map();
    for (const { path, mode } of await listFiles(root, excluded)) {
        const file = (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(root, path);
        changes.set(path, mode ? { mode, id: (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .rawBlobId */ .bq)(_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .HASH_OUTSIDE_GIT */ .gM, file) } : (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .linkEntry */ .zA)(_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .HASH_OUTSIDE_GIT */ .gM, file));
        // A host has other work to do meanwhile.
        if (changes.size % 1000 === 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)();
    }
    return { head: null, changes };
}
/** All of them are listed before any is read, so that a refusal comes quickly. A link has no mode. */
async function listFiles(root, excluded) {
    const files = [];
    let bytes = 0;
    async function walk(folder, outerRules) {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(root, folder), { withFileTypes: true, encoding: 'latin1' });
        if (folder !== '' && entries.some(({ name }) => TOOL_FOLDER_MARKS.has(name)))
            return;
        const hasRules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
        const text = hasRules ? (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(root, `${folder}.gitignore`), _limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.textFileBytes) : undefined;
        const rules = text
            ? [
                { folder, patterns: ignore__WEBPACK_IMPORTED_MODULE_2___default()({ ignorecase: false, allowRelativePaths: true }).add(text) },
                ...outerRules,
            ]
            : outerRules;
        for (const entry of entries) {
            const path = folder + (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFromBytes */ .nP)(Buffer.from(entry.name, 'latin1'));
            if (SKIPPED_NAMES.has(entry.name) || (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnder */ .Jo)(path, excluded))
                continue;
            if (isIgnored(entry.isDirectory() ? `${path}/` : path, rules))
                continue;
            if (entry.isDirectory())
                await walk(`${path}/`, rules);
            else if (entry.isSymbolicLink())
                files.push({ path });
            else if (entry.isFile()) {
                const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(root, path));
                bytes += stat.size;
                files.push({ path, mode: (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .fileMode */ .IB)(stat) });
            }
            if (files.length % 1000 === 999)
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)();
            if (files.length > _limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.filesOutsideGit)
                throw tooLarge(root, `${_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.filesOutsideGit} files`);
            if (bytes > _limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.bytesOutsideGit)
                throw tooLarge(root, (0,_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .mebibytes */ .j)(_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b.bytesOutsideGit));
        }
    }
    await walk('', []);
    return files;
}
function isIgnored(path, rules) {
    for (const { folder, patterns } of rules) {
        const { ignored, unignored } = patterns.test(path.slice(folder.length));
        if (ignored || unignored)
            return ignored;
    }
    return false;
}
function tooLarge(root, limit) {
    const remedy = 'Run `git init` there, or list what does not matter in .gitignore.';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ClaimcheckError */ .Fy('fingerprint', `${root} holds more than ${limit}, the limit outside git. ${remedy}`);
}


/***/ })

};

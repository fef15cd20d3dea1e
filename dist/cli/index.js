#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 8115:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fy: () => (/* binding */ ClaimcheckError),
/* harmony export */   UQ: () => (/* binding */ errnoOf),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   bD: () => (/* binding */ messageOf)
/* harmony export */ });
/** A fault that the user can mend. Its message names the cause and the remedy, and is shown as it is. */
class ClaimcheckError extends Error {
    code;
    name = 'ClaimcheckError';
    constructor(code, message, options) {
        super(message, options);
        this.code = code;
    }
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error
        ? String(error.message)
        : String(error);
}
/** The `code` of a system error, such as `ENOENT`. */
function errnoOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}
/** Whether a file system call failed only because nothing is at that path. */
function isAbsent(error) {
    const code = errnoOf(error);
    return code === 'ENOENT' || code === 'ENOTDIR';
}


/***/ }),

/***/ 4642:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ tailOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   g$: () => (/* binding */ printable)
/* harmony export */ });
// Makes recorded text fit to show: nothing in it can steer a terminal or reorder the words around it.
// eslint-disable-next-line no-control-regex -- a colour code starts with the escape character
const COLOUR = /\x1b\[[\d;]*m/g;
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
/** Keeps line feeds and tabs. Any other control character leaves a visible mark, so that none hides. */
function printable(text) {
    return text.replace(COLOUR, '').replace(/\r\n?/g, '\n').replace(UNPRINTABLE, '\ufffd').toWellFormed();
}
/** One printable line of at most `bytes` in UTF-8. Line ends stay visible, since they change what a command does. */
function oneLine(text, bytes) {
    const line = printable(text).trim().replaceAll('\t', ' ').replaceAll('\n', ' ↵ ');
    if (Buffer.byteLength(line) <= bytes)
        return line;
    const { read } = new TextEncoder().encodeInto(line, new Uint8Array(Math.max(0, bytes - 3)));
    return `${line.slice(0, read).trim()}…`;
}
/** The printable end of the text, in at most `bytes`, from the start of a line where there is one. */
function tailOf(text, bytes) {
    const whole = printable(text).trimEnd();
    const encoded = Buffer.from(whole);
    if (encoded.length <= bytes)
        return whole;
    // The cut may fall inside a character, whose remains decode as replacement marks.
    const end = encoded.toString('utf8', encoded.length - Math.max(0, bytes - 4)).replace(/^\ufffd+/, '');
    const nextLine = end.indexOf('\n');
    return `…${nextLine >= 0 && nextLine < end.length / 2 ? end.slice(nextLine) : end}`;
}


/***/ }),

/***/ 9381:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ emitJson),
/* harmony export */   Ic: () => (/* binding */ emit),
/* harmony export */   cc: () => (/* binding */ complain),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _lib_report_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4642);
// The console ignores a reader that has gone, as in `claimcheck report | head`, so the exit status stays true.

/** Text for a person. Paths and output come from the project, and must not steer the terminal. */
function print(text) {
    console.log('%s', (0,_lib_report_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text));
}
function complain(text) {
    console.error('%s', (0,_lib_report_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text));
}
/** Text for a program, exactly as it is. */
function emit(text) {
    console.log('%s', text.replace(/\n$/, ''));
}
function emitJson(value) {
    emit(JSON.stringify(value, null, 2));
}


/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 5317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 4649:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 6848:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline/promises");

/***/ }),

/***/ 8321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 6193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 3136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 714:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:vm");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8115);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9381);


/** Each loads on demand, since start-up is most of what a `status` costs. */
const COMMANDS = {
    plan: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(989), __nccwpck_require__.e(867), __nccwpck_require__.e(80), __nccwpck_require__.e(493), __nccwpck_require__.e(180)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3180)),
    verify: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(989), __nccwpck_require__.e(867), __nccwpck_require__.e(80), __nccwpck_require__.e(959), __nccwpck_require__.e(493), __nccwpck_require__.e(307)]).then(__nccwpck_require__.bind(__nccwpck_require__, 307)),
    status: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(867), __nccwpck_require__.e(80), __nccwpck_require__.e(959), __nccwpck_require__.e(171)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6171)),
    report: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(867), __nccwpck_require__.e(80), __nccwpck_require__.e(959), __nccwpck_require__.e(883)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6883)),
    fingerprint: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(867), __nccwpck_require__.e(80), __nccwpck_require__.e(933)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6933)),
    push: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(867), __nccwpck_require__.e(80), __nccwpck_require__.e(959), __nccwpck_require__.e(485)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8485)),
    fetch: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(867), __nccwpck_require__.e(383)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3383)),
    init: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(815), __nccwpck_require__.e(867), __nccwpck_require__.e(80), __nccwpck_require__.e(169)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3169)),
    hook: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(867), __nccwpck_require__.e(80), __nccwpck_require__.e(959), __nccwpck_require__.e(210)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1210)),
    prune: () => Promise.all(/* import() */[__nccwpck_require__.e(207), __nccwpck_require__.e(867), __nccwpck_require__.e(80), __nccwpck_require__.e(315)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2315)),
};
function isCommand(name) {
    return Object.hasOwn(COMMANDS, name);
}
async function main([name = '', ...args]) {
    if (!isCommand(name))
        return (await __nccwpck_require__.e(/* import() */ 911).then(__nccwpck_require__.bind(__nccwpck_require__, 7911))).answer(name, args);
    if (args.includes('--help') || args.includes('-h'))
        return (await __nccwpck_require__.e(/* import() */ 911).then(__nccwpck_require__.bind(__nccwpck_require__, 7911))).answer('help', [name]);
    const command = await COMMANDS[name]();
    return command.run(args);
}
function report(error, [name = '', ...args]) {
    const isBadFlag = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errnoOf */ .UQ)(error)?.startsWith('ERR_PARSE_ARGS') ?? false;
    const code = error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ClaimcheckError */ .Fy ? error.code : isBadFlag ? 'usage' : 'internal';
    const message = isBadFlag
        ? `${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/\. .*|\.$/s, '')}. See \`claimcheck ${name} --help\`.`
        : (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
    (0,_print_js__WEBPACK_IMPORTED_MODULE_1__/* .complain */ .cc)(`claimcheck: ${message}`);
    if (args.includes('--json'))
        (0,_print_js__WEBPACK_IMPORTED_MODULE_1__/* .emitJson */ .E1)({ error: { code, message } });
    // To an agent's host, 2 means "block", and a broken hook would block without end.
    if (name === 'hook')
        return 0;
    return code === 'usage' || code === 'policy' || code === 'plan' ? 2 : 1;
}
const words = process.argv.slice(2);
// Until `main` settles there is no result, and a process that ends early must not look like a pass.
process.exitCode = 1;
void main(words)
    .catch((error) => report(error, words))
    .then((exitCode) => (process.exitCode = exitCode));


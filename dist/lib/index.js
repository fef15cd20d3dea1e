import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 4807:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./format", "./parser"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.isWS = exports.applyEdit = exports.setProperty = exports.removeProperty = void 0;
    const format_1 = __nccwpck_require__(6612);
    const parser_1 = __nccwpck_require__(5152);
    function removeProperty(text, path, options) {
        return setProperty(text, path, void 0, options);
    }
    exports.removeProperty = removeProperty;
    function setProperty(text, originalPath, value, options) {
        const path = originalPath.slice();
        const errors = [];
        const root = (0, parser_1.parseTree)(text, errors);
        let parent = void 0;
        let lastSegment = void 0;
        while (path.length > 0) {
            lastSegment = path.pop();
            parent = (0, parser_1.findNodeAtLocation)(root, path);
            if (parent === void 0 && value !== void 0) {
                if (typeof lastSegment === 'string') {
                    value = { [lastSegment]: value };
                }
                else {
                    value = [value];
                }
            }
            else {
                break;
            }
        }
        if (!parent) {
            // empty document
            if (value === void 0) { // delete
                throw new Error('Can not delete in empty document');
            }
            return withFormatting(text, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value) }, options);
        }
        else if (parent.type === 'object' && typeof lastSegment === 'string' && Array.isArray(parent.children)) {
            const existing = (0, parser_1.findNodeAtLocation)(parent, [lastSegment]);
            if (existing !== void 0) {
                if (value === void 0) { // delete
                    if (!existing.parent) {
                        throw new Error('Malformed AST');
                    }
                    const propertyIndex = parent.children.indexOf(existing.parent);
                    let removeBegin;
                    let removeEnd = existing.parent.offset + existing.parent.length;
                    if (propertyIndex > 0) {
                        // remove the comma of the previous node
                        let previous = parent.children[propertyIndex - 1];
                        removeBegin = previous.offset + previous.length;
                    }
                    else {
                        removeBegin = parent.offset + 1;
                        if (parent.children.length > 1) {
                            // remove the comma of the next node
                            let next = parent.children[1];
                            removeEnd = next.offset;
                        }
                    }
                    return withFormatting(text, { offset: removeBegin, length: removeEnd - removeBegin, content: '' }, options);
                }
                else {
                    // set value of existing property
                    return withFormatting(text, { offset: existing.offset, length: existing.length, content: JSON.stringify(value) }, options);
                }
            }
            else {
                if (value === void 0) { // delete
                    return []; // property does not exist, nothing to do
                }
                const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
                const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map(p => p.children[0].value)) : parent.children.length;
                let edit;
                if (index > 0) {
                    let previous = parent.children[index - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                else if (parent.children.length === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty };
                }
                else {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty + ',' };
                }
                return withFormatting(text, edit, options);
            }
        }
        else if (parent.type === 'array' && typeof lastSegment === 'number' && Array.isArray(parent.children)) {
            const insertIndex = lastSegment;
            if (insertIndex === -1) {
                // Insert
                const newProperty = `${JSON.stringify(value)}`;
                let edit;
                if (parent.children.length === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty };
                }
                else {
                    const previous = parent.children[parent.children.length - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                return withFormatting(text, edit, options);
            }
            else if (value === void 0 && parent.children.length >= 0) {
                // Removal
                const removalIndex = lastSegment;
                const toRemove = parent.children[removalIndex];
                let edit;
                if (parent.children.length === 1) {
                    // only item
                    edit = { offset: parent.offset + 1, length: parent.length - 2, content: '' };
                }
                else if (parent.children.length - 1 === removalIndex) {
                    // last item
                    let previous = parent.children[removalIndex - 1];
                    let offset = previous.offset + previous.length;
                    let parentEndOffset = parent.offset + parent.length;
                    edit = { offset, length: parentEndOffset - 2 - offset, content: '' };
                }
                else {
                    edit = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: '' };
                }
                return withFormatting(text, edit, options);
            }
            else if (value !== void 0) {
                let edit;
                const newProperty = `${JSON.stringify(value)}`;
                if (!options.isArrayInsertion && parent.children.length > lastSegment) {
                    const toModify = parent.children[lastSegment];
                    edit = { offset: toModify.offset, length: toModify.length, content: newProperty };
                }
                else if (parent.children.length === 0 || lastSegment === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + ',' };
                }
                else {
                    const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
                    const previous = parent.children[index - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                return withFormatting(text, edit, options);
            }
            else {
                throw new Error(`Can not ${value === void 0 ? 'remove' : (options.isArrayInsertion ? 'insert' : 'modify')} Array index ${insertIndex} as length is not sufficient`);
            }
        }
        else {
            throw new Error(`Can not add ${typeof lastSegment !== 'number' ? 'index' : 'property'} to parent of type ${parent.type}`);
        }
    }
    exports.setProperty = setProperty;
    function withFormatting(text, edit, options) {
        if (!options.formattingOptions) {
            return [edit];
        }
        // apply the edit
        let newText = applyEdit(text, edit);
        // format the new text
        let begin = edit.offset;
        let end = edit.offset + edit.content.length;
        if (edit.length === 0 || edit.content.length === 0) { // insert or remove
            while (begin > 0 && !(0, format_1.isEOL)(newText, begin - 1)) {
                begin--;
            }
            while (end < newText.length && !(0, format_1.isEOL)(newText, end)) {
                end++;
            }
        }
        const edits = (0, format_1.format)(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
        // apply the formatting edits and track the begin and end offsets of the changes
        for (let i = edits.length - 1; i >= 0; i--) {
            const edit = edits[i];
            newText = applyEdit(newText, edit);
            begin = Math.min(begin, edit.offset);
            end = Math.max(end, edit.offset + edit.length);
            end += edit.content.length - edit.length;
        }
        // create a single edit with all changes
        const editLength = text.length - (newText.length - end) - begin;
        return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
    }
    function applyEdit(text, edit) {
        return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
    }
    exports.applyEdit = applyEdit;
    function isWS(text, offset) {
        return '\r\n \t'.indexOf(text.charAt(offset)) !== -1;
    }
    exports.isWS = isWS;
});


/***/ }),

/***/ 6612:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./scanner", "./string-intern"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.isEOL = exports.format = void 0;
    const scanner_1 = __nccwpck_require__(8525);
    const string_intern_1 = __nccwpck_require__(4579);
    function format(documentText, range, options) {
        let initialIndentLevel;
        let formatText;
        let formatTextStart;
        let rangeStart;
        let rangeEnd;
        if (range) {
            rangeStart = range.offset;
            rangeEnd = rangeStart + range.length;
            formatTextStart = rangeStart;
            while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
                formatTextStart--;
            }
            let endOffset = rangeEnd;
            while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
                endOffset++;
            }
            formatText = documentText.substring(formatTextStart, endOffset);
            initialIndentLevel = computeIndentLevel(formatText, options);
        }
        else {
            formatText = documentText;
            initialIndentLevel = 0;
            formatTextStart = 0;
            rangeStart = 0;
            rangeEnd = documentText.length;
        }
        const eol = getEOL(options, documentText);
        const eolFastPathSupported = string_intern_1.supportedEols.includes(eol);
        let numberLineBreaks = 0;
        let indentLevel = 0;
        let indentValue;
        if (options.insertSpaces) {
            indentValue = string_intern_1.cachedSpaces[options.tabSize || 4] ?? repeat(string_intern_1.cachedSpaces[1], options.tabSize || 4);
        }
        else {
            indentValue = '\t';
        }
        const indentType = indentValue === '\t' ? '\t' : ' ';
        let scanner = (0, scanner_1.createScanner)(formatText, false);
        let hasError = false;
        function newLinesAndIndent() {
            if (numberLineBreaks > 1) {
                return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
            }
            const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
            if (!eolFastPathSupported || amountOfSpaces > string_intern_1.cachedBreakLinesWithSpaces[indentType][eol].length) {
                return eol + repeat(indentValue, initialIndentLevel + indentLevel);
            }
            if (amountOfSpaces <= 0) {
                return eol;
            }
            return string_intern_1.cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
        }
        function scanNext() {
            let token = scanner.scan();
            numberLineBreaks = 0;
            while (token === 15 /* SyntaxKind.Trivia */ || token === 14 /* SyntaxKind.LineBreakTrivia */) {
                if (token === 14 /* SyntaxKind.LineBreakTrivia */ && options.keepLines) {
                    numberLineBreaks += 1;
                }
                else if (token === 14 /* SyntaxKind.LineBreakTrivia */) {
                    numberLineBreaks = 1;
                }
                token = scanner.scan();
            }
            hasError = token === 16 /* SyntaxKind.Unknown */ || scanner.getTokenError() !== 0 /* ScanError.None */;
            return token;
        }
        const editOperations = [];
        function addEdit(text, startOffset, endOffset) {
            if (!hasError && (!range || (startOffset < rangeEnd && endOffset > rangeStart)) && documentText.substring(startOffset, endOffset) !== text) {
                editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text });
            }
        }
        let firstToken = scanNext();
        if (options.keepLines && numberLineBreaks > 0) {
            addEdit(repeat(eol, numberLineBreaks), 0, 0);
        }
        if (firstToken !== 17 /* SyntaxKind.EOF */) {
            let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
            let initialIndent = (indentValue.length * initialIndentLevel < 20) && options.insertSpaces
                ? string_intern_1.cachedSpaces[indentValue.length * initialIndentLevel]
                : repeat(indentValue, initialIndentLevel);
            addEdit(initialIndent, formatTextStart, firstTokenStart);
        }
        while (firstToken !== 17 /* SyntaxKind.EOF */) {
            let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
            let secondToken = scanNext();
            let replaceContent = '';
            let needsLineBreak = false;
            while (numberLineBreaks === 0 && (secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */)) {
                let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
                addEdit(string_intern_1.cachedSpaces[1], firstTokenEnd, commentTokenStart);
                firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
                needsLineBreak = secondToken === 12 /* SyntaxKind.LineCommentTrivia */;
                replaceContent = needsLineBreak ? newLinesAndIndent() : '';
                secondToken = scanNext();
            }
            if (secondToken === 2 /* SyntaxKind.CloseBraceToken */) {
                if (firstToken !== 1 /* SyntaxKind.OpenBraceToken */) {
                    indentLevel--;
                }
                ;
                if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1 /* SyntaxKind.OpenBraceToken */) {
                    replaceContent = newLinesAndIndent();
                }
                else if (options.keepLines) {
                    replaceContent = string_intern_1.cachedSpaces[1];
                }
            }
            else if (secondToken === 4 /* SyntaxKind.CloseBracketToken */) {
                if (firstToken !== 3 /* SyntaxKind.OpenBracketToken */) {
                    indentLevel--;
                }
                ;
                if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3 /* SyntaxKind.OpenBracketToken */) {
                    replaceContent = newLinesAndIndent();
                }
                else if (options.keepLines) {
                    replaceContent = string_intern_1.cachedSpaces[1];
                }
            }
            else {
                switch (firstToken) {
                    case 3 /* SyntaxKind.OpenBracketToken */:
                    case 1 /* SyntaxKind.OpenBraceToken */:
                        indentLevel++;
                        if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 5 /* SyntaxKind.CommaToken */:
                        if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 12 /* SyntaxKind.LineCommentTrivia */:
                        replaceContent = newLinesAndIndent();
                        break;
                    case 13 /* SyntaxKind.BlockCommentTrivia */:
                        if (numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (!needsLineBreak) {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 6 /* SyntaxKind.ColonToken */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (!needsLineBreak) {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 10 /* SyntaxKind.StringLiteral */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (secondToken === 6 /* SyntaxKind.ColonToken */ && !needsLineBreak) {
                            replaceContent = '';
                        }
                        break;
                    case 7 /* SyntaxKind.NullKeyword */:
                    case 8 /* SyntaxKind.TrueKeyword */:
                    case 9 /* SyntaxKind.FalseKeyword */:
                    case 11 /* SyntaxKind.NumericLiteral */:
                    case 2 /* SyntaxKind.CloseBraceToken */:
                    case 4 /* SyntaxKind.CloseBracketToken */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            if ((secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */) && !needsLineBreak) {
                                replaceContent = string_intern_1.cachedSpaces[1];
                            }
                            else if (secondToken !== 5 /* SyntaxKind.CommaToken */ && secondToken !== 17 /* SyntaxKind.EOF */) {
                                hasError = true;
                            }
                        }
                        break;
                    case 16 /* SyntaxKind.Unknown */:
                        hasError = true;
                        break;
                }
                if (numberLineBreaks > 0 && (secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */)) {
                    replaceContent = newLinesAndIndent();
                }
            }
            if (secondToken === 17 /* SyntaxKind.EOF */) {
                if (options.keepLines && numberLineBreaks > 0) {
                    replaceContent = newLinesAndIndent();
                }
                else {
                    replaceContent = options.insertFinalNewline ? eol : '';
                }
            }
            const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
            addEdit(replaceContent, firstTokenEnd, secondTokenStart);
            firstToken = secondToken;
        }
        return editOperations;
    }
    exports.format = format;
    function repeat(s, count) {
        let result = '';
        for (let i = 0; i < count; i++) {
            result += s;
        }
        return result;
    }
    function computeIndentLevel(content, options) {
        let i = 0;
        let nChars = 0;
        const tabSize = options.tabSize || 4;
        while (i < content.length) {
            let ch = content.charAt(i);
            if (ch === string_intern_1.cachedSpaces[1]) {
                nChars++;
            }
            else if (ch === '\t') {
                nChars += tabSize;
            }
            else {
                break;
            }
            i++;
        }
        return Math.floor(nChars / tabSize);
    }
    function getEOL(options, text) {
        for (let i = 0; i < text.length; i++) {
            const ch = text.charAt(i);
            if (ch === '\r') {
                if (i + 1 < text.length && text.charAt(i + 1) === '\n') {
                    return '\r\n';
                }
                return '\r';
            }
            else if (ch === '\n') {
                return '\n';
            }
        }
        return (options && options.eol) || '\n';
    }
    function isEOL(text, offset) {
        return '\r\n'.indexOf(text.charAt(offset)) !== -1;
    }
    exports.isEOL = isEOL;
});


/***/ }),

/***/ 5152:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./scanner"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.getNodeType = exports.stripComments = exports.visit = exports.findNodeAtOffset = exports.contains = exports.getNodeValue = exports.getNodePath = exports.findNodeAtLocation = exports.parseTree = exports.parse = exports.getLocation = void 0;
    const scanner_1 = __nccwpck_require__(8525);
    var ParseOptions;
    (function (ParseOptions) {
        ParseOptions.DEFAULT = {
            allowTrailingComma: false
        };
    })(ParseOptions || (ParseOptions = {}));
    /**
     * For a given offset, evaluate the location in the JSON document. Each segment in the location path is either a property name or an array index.
     */
    function getLocation(text, position) {
        const segments = []; // strings or numbers
        const earlyReturnException = new Object();
        let previousNode = undefined;
        const previousNodeInst = {
            value: {},
            offset: 0,
            length: 0,
            type: 'object',
            parent: undefined
        };
        let isAtPropertyKey = false;
        function setPreviousNode(value, offset, length, type) {
            previousNodeInst.value = value;
            previousNodeInst.offset = offset;
            previousNodeInst.length = length;
            previousNodeInst.type = type;
            previousNodeInst.colonOffset = undefined;
            previousNode = previousNodeInst;
        }
        try {
            visit(text, {
                onObjectBegin: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    isAtPropertyKey = position > offset;
                    segments.push(''); // push a placeholder (will be replaced)
                },
                onObjectProperty: (name, offset, length) => {
                    if (position < offset) {
                        throw earlyReturnException;
                    }
                    setPreviousNode(name, offset, length, 'property');
                    segments[segments.length - 1] = name;
                    if (position <= offset + length) {
                        throw earlyReturnException;
                    }
                },
                onObjectEnd: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.pop();
                },
                onArrayBegin: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.push(0);
                },
                onArrayEnd: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.pop();
                },
                onLiteralValue: (value, offset, length) => {
                    if (position < offset) {
                        throw earlyReturnException;
                    }
                    setPreviousNode(value, offset, length, getNodeType(value));
                    if (position <= offset + length) {
                        throw earlyReturnException;
                    }
                },
                onSeparator: (sep, offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    if (sep === ':' && previousNode && previousNode.type === 'property') {
                        previousNode.colonOffset = offset;
                        isAtPropertyKey = false;
                        previousNode = undefined;
                    }
                    else if (sep === ',') {
                        const last = segments[segments.length - 1];
                        if (typeof last === 'number') {
                            segments[segments.length - 1] = last + 1;
                        }
                        else {
                            isAtPropertyKey = true;
                            segments[segments.length - 1] = '';
                        }
                        previousNode = undefined;
                    }
                }
            });
        }
        catch (e) {
            if (e !== earlyReturnException) {
                throw e;
            }
        }
        return {
            path: segments,
            previousNode,
            isAtPropertyKey,
            matches: (pattern) => {
                let k = 0;
                for (let i = 0; k < pattern.length && i < segments.length; i++) {
                    if (pattern[k] === segments[i] || pattern[k] === '*') {
                        k++;
                    }
                    else if (pattern[k] !== '**') {
                        return false;
                    }
                }
                return k === pattern.length;
            }
        };
    }
    exports.getLocation = getLocation;
    /**
     * Parses the given text and returns the object the JSON content represents. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     * Therefore always check the errors list to find out if the input was valid.
     */
    function parse(text, errors = [], options = ParseOptions.DEFAULT) {
        let currentProperty = null;
        let currentParent = [];
        const previousParents = [];
        function onValue(value) {
            if (Array.isArray(currentParent)) {
                currentParent.push(value);
            }
            else if (currentProperty !== null) {
                currentParent[currentProperty] = value;
            }
        }
        const visitor = {
            onObjectBegin: () => {
                const object = {};
                onValue(object);
                previousParents.push(currentParent);
                currentParent = object;
                currentProperty = null;
            },
            onObjectProperty: (name) => {
                currentProperty = name;
            },
            onObjectEnd: () => {
                currentParent = previousParents.pop();
            },
            onArrayBegin: () => {
                const array = [];
                onValue(array);
                previousParents.push(currentParent);
                currentParent = array;
                currentProperty = null;
            },
            onArrayEnd: () => {
                currentParent = previousParents.pop();
            },
            onLiteralValue: onValue,
            onError: (error, offset, length) => {
                errors.push({ error, offset, length });
            }
        };
        visit(text, visitor, options);
        return currentParent[0];
    }
    exports.parse = parse;
    /**
     * Parses the given text and returns a tree representation the JSON content. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     */
    function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
        let currentParent = { type: 'array', offset: -1, length: -1, children: [], parent: undefined }; // artificial root
        function ensurePropertyComplete(endOffset) {
            if (currentParent.type === 'property') {
                currentParent.length = endOffset - currentParent.offset;
                currentParent = currentParent.parent;
            }
        }
        function onValue(valueNode) {
            currentParent.children.push(valueNode);
            return valueNode;
        }
        const visitor = {
            onObjectBegin: (offset) => {
                currentParent = onValue({ type: 'object', offset, length: -1, parent: currentParent, children: [] });
            },
            onObjectProperty: (name, offset, length) => {
                currentParent = onValue({ type: 'property', offset, length: -1, parent: currentParent, children: [] });
                currentParent.children.push({ type: 'string', value: name, offset, length, parent: currentParent });
            },
            onObjectEnd: (offset, length) => {
                ensurePropertyComplete(offset + length); // in case of a missing value for a property: make sure property is complete
                currentParent.length = offset + length - currentParent.offset;
                currentParent = currentParent.parent;
                ensurePropertyComplete(offset + length);
            },
            onArrayBegin: (offset, length) => {
                currentParent = onValue({ type: 'array', offset, length: -1, parent: currentParent, children: [] });
            },
            onArrayEnd: (offset, length) => {
                currentParent.length = offset + length - currentParent.offset;
                currentParent = currentParent.parent;
                ensurePropertyComplete(offset + length);
            },
            onLiteralValue: (value, offset, length) => {
                onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
                ensurePropertyComplete(offset + length);
            },
            onSeparator: (sep, offset, length) => {
                if (currentParent.type === 'property') {
                    if (sep === ':') {
                        currentParent.colonOffset = offset;
                    }
                    else if (sep === ',') {
                        ensurePropertyComplete(offset);
                    }
                }
            },
            onError: (error, offset, length) => {
                errors.push({ error, offset, length });
            }
        };
        visit(text, visitor, options);
        const result = currentParent.children[0];
        if (result) {
            delete result.parent;
        }
        return result;
    }
    exports.parseTree = parseTree;
    /**
     * Finds the node at the given path in a JSON DOM.
     */
    function findNodeAtLocation(root, path) {
        if (!root) {
            return undefined;
        }
        let node = root;
        for (let segment of path) {
            if (typeof segment === 'string') {
                if (node.type !== 'object' || !Array.isArray(node.children)) {
                    return undefined;
                }
                let found = false;
                for (const propertyNode of node.children) {
                    if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
                        node = propertyNode.children[1];
                        found = true;
                        break;
                    }
                }
                if (!found) {
                    return undefined;
                }
            }
            else {
                const index = segment;
                if (node.type !== 'array' || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
                    return undefined;
                }
                node = node.children[index];
            }
        }
        return node;
    }
    exports.findNodeAtLocation = findNodeAtLocation;
    /**
     * Gets the JSON path of the given JSON DOM node
     */
    function getNodePath(node) {
        if (!node.parent || !node.parent.children) {
            return [];
        }
        const path = getNodePath(node.parent);
        if (node.parent.type === 'property') {
            const key = node.parent.children[0].value;
            path.push(key);
        }
        else if (node.parent.type === 'array') {
            const index = node.parent.children.indexOf(node);
            if (index !== -1) {
                path.push(index);
            }
        }
        return path;
    }
    exports.getNodePath = getNodePath;
    /**
     * Evaluates the JavaScript object of the given JSON DOM node
     */
    function getNodeValue(node) {
        switch (node.type) {
            case 'array':
                return node.children.map(getNodeValue);
            case 'object':
                const obj = Object.create(null);
                for (let prop of node.children) {
                    const valueNode = prop.children[1];
                    if (valueNode) {
                        obj[prop.children[0].value] = getNodeValue(valueNode);
                    }
                }
                return obj;
            case 'null':
            case 'string':
            case 'number':
            case 'boolean':
                return node.value;
            default:
                return undefined;
        }
    }
    exports.getNodeValue = getNodeValue;
    function contains(node, offset, includeRightBound = false) {
        return (offset >= node.offset && offset < (node.offset + node.length)) || includeRightBound && (offset === (node.offset + node.length));
    }
    exports.contains = contains;
    /**
     * Finds the most inner node at the given offset. If includeRightBound is set, also finds nodes that end at the given offset.
     */
    function findNodeAtOffset(node, offset, includeRightBound = false) {
        if (contains(node, offset, includeRightBound)) {
            const children = node.children;
            if (Array.isArray(children)) {
                for (let i = 0; i < children.length && children[i].offset <= offset; i++) {
                    const item = findNodeAtOffset(children[i], offset, includeRightBound);
                    if (item) {
                        return item;
                    }
                }
            }
            return node;
        }
        return undefined;
    }
    exports.findNodeAtOffset = findNodeAtOffset;
    /**
     * Parses the given text and invokes the visitor functions for each object, array and literal reached.
     */
    function visit(text, visitor, options = ParseOptions.DEFAULT) {
        const _scanner = (0, scanner_1.createScanner)(text, false);
        // Important: Only pass copies of this to visitor functions to prevent accidental modification, and
        // to not affect visitor functions which stored a reference to a previous JSONPath
        const _jsonPath = [];
        // Depth of onXXXBegin() callbacks suppressed. onXXXEnd() decrements this if it isn't 0 already.
        // Callbacks are only called when this value is 0.
        let suppressedCallbacks = 0;
        function toNoArgVisit(visitFunction) {
            return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
        }
        function toOneArgVisit(visitFunction) {
            return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
        }
        function toOneArgVisitWithPath(visitFunction) {
            return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
        }
        function toBeginVisit(visitFunction) {
            return visitFunction ?
                () => {
                    if (suppressedCallbacks > 0) {
                        suppressedCallbacks++;
                    }
                    else {
                        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
                        if (cbReturn === false) {
                            suppressedCallbacks = 1;
                        }
                    }
                }
                : () => true;
        }
        function toEndVisit(visitFunction) {
            return visitFunction ?
                () => {
                    if (suppressedCallbacks > 0) {
                        suppressedCallbacks--;
                    }
                    if (suppressedCallbacks === 0) {
                        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
                    }
                }
                : () => true;
        }
        const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
        const disallowComments = options && options.disallowComments;
        const allowTrailingComma = options && options.allowTrailingComma;
        function scanNext() {
            while (true) {
                const token = _scanner.scan();
                switch (_scanner.getTokenError()) {
                    case 4 /* ScanError.InvalidUnicode */:
                        handleError(14 /* ParseErrorCode.InvalidUnicode */);
                        break;
                    case 5 /* ScanError.InvalidEscapeCharacter */:
                        handleError(15 /* ParseErrorCode.InvalidEscapeCharacter */);
                        break;
                    case 3 /* ScanError.UnexpectedEndOfNumber */:
                        handleError(13 /* ParseErrorCode.UnexpectedEndOfNumber */);
                        break;
                    case 1 /* ScanError.UnexpectedEndOfComment */:
                        if (!disallowComments) {
                            handleError(11 /* ParseErrorCode.UnexpectedEndOfComment */);
                        }
                        break;
                    case 2 /* ScanError.UnexpectedEndOfString */:
                        handleError(12 /* ParseErrorCode.UnexpectedEndOfString */);
                        break;
                    case 6 /* ScanError.InvalidCharacter */:
                        handleError(16 /* ParseErrorCode.InvalidCharacter */);
                        break;
                }
                switch (token) {
                    case 12 /* SyntaxKind.LineCommentTrivia */:
                    case 13 /* SyntaxKind.BlockCommentTrivia */:
                        if (disallowComments) {
                            handleError(10 /* ParseErrorCode.InvalidCommentToken */);
                        }
                        else {
                            onComment();
                        }
                        break;
                    case 16 /* SyntaxKind.Unknown */:
                        handleError(1 /* ParseErrorCode.InvalidSymbol */);
                        break;
                    case 15 /* SyntaxKind.Trivia */:
                    case 14 /* SyntaxKind.LineBreakTrivia */:
                        break;
                    default:
                        return token;
                }
            }
        }
        function handleError(error, skipUntilAfter = [], skipUntil = []) {
            onError(error);
            if (skipUntilAfter.length + skipUntil.length > 0) {
                let token = _scanner.getToken();
                while (token !== 17 /* SyntaxKind.EOF */) {
                    if (skipUntilAfter.indexOf(token) !== -1) {
                        scanNext();
                        break;
                    }
                    else if (skipUntil.indexOf(token) !== -1) {
                        break;
                    }
                    token = scanNext();
                }
            }
        }
        function parseString(isValue) {
            const value = _scanner.getTokenValue();
            if (isValue) {
                onLiteralValue(value);
            }
            else {
                onObjectProperty(value);
                // add property name afterwards
                _jsonPath.push(value);
            }
            scanNext();
            return true;
        }
        function parseLiteral() {
            switch (_scanner.getToken()) {
                case 11 /* SyntaxKind.NumericLiteral */:
                    const tokenValue = _scanner.getTokenValue();
                    let value = Number(tokenValue);
                    if (isNaN(value)) {
                        handleError(2 /* ParseErrorCode.InvalidNumberFormat */);
                        value = 0;
                    }
                    onLiteralValue(value);
                    break;
                case 7 /* SyntaxKind.NullKeyword */:
                    onLiteralValue(null);
                    break;
                case 8 /* SyntaxKind.TrueKeyword */:
                    onLiteralValue(true);
                    break;
                case 9 /* SyntaxKind.FalseKeyword */:
                    onLiteralValue(false);
                    break;
                default:
                    return false;
            }
            scanNext();
            return true;
        }
        function parseProperty() {
            if (_scanner.getToken() !== 10 /* SyntaxKind.StringLiteral */) {
                handleError(3 /* ParseErrorCode.PropertyNameExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                return false;
            }
            parseString(false);
            if (_scanner.getToken() === 6 /* SyntaxKind.ColonToken */) {
                onSeparator(':');
                scanNext(); // consume colon
                if (!parseValue()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                }
            }
            else {
                handleError(5 /* ParseErrorCode.ColonExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
            }
            _jsonPath.pop(); // remove processed property name
            return true;
        }
        function parseObject() {
            onObjectBegin();
            scanNext(); // consume open brace
            let needsComma = false;
            while (_scanner.getToken() !== 2 /* SyntaxKind.CloseBraceToken */ && _scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
                if (_scanner.getToken() === 5 /* SyntaxKind.CommaToken */) {
                    if (!needsComma) {
                        handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
                    }
                    onSeparator(',');
                    scanNext(); // consume comma
                    if (_scanner.getToken() === 2 /* SyntaxKind.CloseBraceToken */ && allowTrailingComma) {
                        break;
                    }
                }
                else if (needsComma) {
                    handleError(6 /* ParseErrorCode.CommaExpected */, [], []);
                }
                if (!parseProperty()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                }
                needsComma = true;
            }
            onObjectEnd();
            if (_scanner.getToken() !== 2 /* SyntaxKind.CloseBraceToken */) {
                handleError(7 /* ParseErrorCode.CloseBraceExpected */, [2 /* SyntaxKind.CloseBraceToken */], []);
            }
            else {
                scanNext(); // consume close brace
            }
            return true;
        }
        function parseArray() {
            onArrayBegin();
            scanNext(); // consume open bracket
            let isFirstElement = true;
            let needsComma = false;
            while (_scanner.getToken() !== 4 /* SyntaxKind.CloseBracketToken */ && _scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
                if (_scanner.getToken() === 5 /* SyntaxKind.CommaToken */) {
                    if (!needsComma) {
                        handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
                    }
                    onSeparator(',');
                    scanNext(); // consume comma
                    if (_scanner.getToken() === 4 /* SyntaxKind.CloseBracketToken */ && allowTrailingComma) {
                        break;
                    }
                }
                else if (needsComma) {
                    handleError(6 /* ParseErrorCode.CommaExpected */, [], []);
                }
                if (isFirstElement) {
                    _jsonPath.push(0);
                    isFirstElement = false;
                }
                else {
                    _jsonPath[_jsonPath.length - 1]++;
                }
                if (!parseValue()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [4 /* SyntaxKind.CloseBracketToken */, 5 /* SyntaxKind.CommaToken */]);
                }
                needsComma = true;
            }
            onArrayEnd();
            if (!isFirstElement) {
                _jsonPath.pop(); // remove array index
            }
            if (_scanner.getToken() !== 4 /* SyntaxKind.CloseBracketToken */) {
                handleError(8 /* ParseErrorCode.CloseBracketExpected */, [4 /* SyntaxKind.CloseBracketToken */], []);
            }
            else {
                scanNext(); // consume close bracket
            }
            return true;
        }
        function parseValue() {
            switch (_scanner.getToken()) {
                case 3 /* SyntaxKind.OpenBracketToken */:
                    return parseArray();
                case 1 /* SyntaxKind.OpenBraceToken */:
                    return parseObject();
                case 10 /* SyntaxKind.StringLiteral */:
                    return parseString(true);
                default:
                    return parseLiteral();
            }
        }
        scanNext();
        if (_scanner.getToken() === 17 /* SyntaxKind.EOF */) {
            if (options.allowEmptyContent) {
                return true;
            }
            handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
            return false;
        }
        if (!parseValue()) {
            handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
            return false;
        }
        if (_scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
            handleError(9 /* ParseErrorCode.EndOfFileExpected */, [], []);
        }
        return true;
    }
    exports.visit = visit;
    /**
     * Takes JSON with JavaScript-style comments and remove
     * them. Optionally replaces every none-newline character
     * of comments with a replaceCharacter
     */
    function stripComments(text, replaceCh) {
        let _scanner = (0, scanner_1.createScanner)(text), parts = [], kind, offset = 0, pos;
        do {
            pos = _scanner.getPosition();
            kind = _scanner.scan();
            switch (kind) {
                case 12 /* SyntaxKind.LineCommentTrivia */:
                case 13 /* SyntaxKind.BlockCommentTrivia */:
                case 17 /* SyntaxKind.EOF */:
                    if (offset !== pos) {
                        parts.push(text.substring(offset, pos));
                    }
                    if (replaceCh !== undefined) {
                        parts.push(_scanner.getTokenValue().replace(/[^\r\n]/g, replaceCh));
                    }
                    offset = _scanner.getPosition();
                    break;
            }
        } while (kind !== 17 /* SyntaxKind.EOF */);
        return parts.join('');
    }
    exports.stripComments = stripComments;
    function getNodeType(value) {
        switch (typeof value) {
            case 'boolean': return 'boolean';
            case 'number': return 'number';
            case 'string': return 'string';
            case 'object': {
                if (!value) {
                    return 'null';
                }
                else if (Array.isArray(value)) {
                    return 'array';
                }
                return 'object';
            }
            default: return 'null';
        }
    }
    exports.getNodeType = getNodeType;
});


/***/ }),

/***/ 8525:
/***/ ((module, exports) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.createScanner = void 0;
    /**
     * Creates a JSON scanner on the given text.
     * If ignoreTrivia is set, whitespaces or comments are ignored.
     */
    function createScanner(text, ignoreTrivia = false) {
        const len = text.length;
        let pos = 0, value = '', tokenOffset = 0, token = 16 /* SyntaxKind.Unknown */, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0 /* ScanError.None */;
        function scanHexDigits(count, exact) {
            let digits = 0;
            let value = 0;
            while (digits < count || !exact) {
                let ch = text.charCodeAt(pos);
                if (ch >= 48 /* CharacterCodes._0 */ && ch <= 57 /* CharacterCodes._9 */) {
                    value = value * 16 + ch - 48 /* CharacterCodes._0 */;
                }
                else if (ch >= 65 /* CharacterCodes.A */ && ch <= 70 /* CharacterCodes.F */) {
                    value = value * 16 + ch - 65 /* CharacterCodes.A */ + 10;
                }
                else if (ch >= 97 /* CharacterCodes.a */ && ch <= 102 /* CharacterCodes.f */) {
                    value = value * 16 + ch - 97 /* CharacterCodes.a */ + 10;
                }
                else {
                    break;
                }
                pos++;
                digits++;
            }
            if (digits < count) {
                value = -1;
            }
            return value;
        }
        function setPosition(newPosition) {
            pos = newPosition;
            value = '';
            tokenOffset = 0;
            token = 16 /* SyntaxKind.Unknown */;
            scanError = 0 /* ScanError.None */;
        }
        function scanNumber() {
            let start = pos;
            if (text.charCodeAt(pos) === 48 /* CharacterCodes._0 */) {
                pos++;
            }
            else {
                pos++;
                while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                }
            }
            if (pos < text.length && text.charCodeAt(pos) === 46 /* CharacterCodes.dot */) {
                pos++;
                if (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                    while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                        pos++;
                    }
                }
                else {
                    scanError = 3 /* ScanError.UnexpectedEndOfNumber */;
                    return text.substring(start, pos);
                }
            }
            let end = pos;
            if (pos < text.length && (text.charCodeAt(pos) === 69 /* CharacterCodes.E */ || text.charCodeAt(pos) === 101 /* CharacterCodes.e */)) {
                pos++;
                if (pos < text.length && text.charCodeAt(pos) === 43 /* CharacterCodes.plus */ || text.charCodeAt(pos) === 45 /* CharacterCodes.minus */) {
                    pos++;
                }
                if (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                    while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                        pos++;
                    }
                    end = pos;
                }
                else {
                    scanError = 3 /* ScanError.UnexpectedEndOfNumber */;
                }
            }
            return text.substring(start, end);
        }
        function scanString() {
            let result = '', start = pos;
            while (true) {
                if (pos >= len) {
                    result += text.substring(start, pos);
                    scanError = 2 /* ScanError.UnexpectedEndOfString */;
                    break;
                }
                const ch = text.charCodeAt(pos);
                if (ch === 34 /* CharacterCodes.doubleQuote */) {
                    result += text.substring(start, pos);
                    pos++;
                    break;
                }
                if (ch === 92 /* CharacterCodes.backslash */) {
                    result += text.substring(start, pos);
                    pos++;
                    if (pos >= len) {
                        scanError = 2 /* ScanError.UnexpectedEndOfString */;
                        break;
                    }
                    const ch2 = text.charCodeAt(pos++);
                    switch (ch2) {
                        case 34 /* CharacterCodes.doubleQuote */:
                            result += '\"';
                            break;
                        case 92 /* CharacterCodes.backslash */:
                            result += '\\';
                            break;
                        case 47 /* CharacterCodes.slash */:
                            result += '/';
                            break;
                        case 98 /* CharacterCodes.b */:
                            result += '\b';
                            break;
                        case 102 /* CharacterCodes.f */:
                            result += '\f';
                            break;
                        case 110 /* CharacterCodes.n */:
                            result += '\n';
                            break;
                        case 114 /* CharacterCodes.r */:
                            result += '\r';
                            break;
                        case 116 /* CharacterCodes.t */:
                            result += '\t';
                            break;
                        case 117 /* CharacterCodes.u */:
                            const ch3 = scanHexDigits(4, true);
                            if (ch3 >= 0) {
                                result += String.fromCharCode(ch3);
                            }
                            else {
                                scanError = 4 /* ScanError.InvalidUnicode */;
                            }
                            break;
                        default:
                            scanError = 5 /* ScanError.InvalidEscapeCharacter */;
                    }
                    start = pos;
                    continue;
                }
                if (ch >= 0 && ch <= 0x1f) {
                    if (isLineBreak(ch)) {
                        result += text.substring(start, pos);
                        scanError = 2 /* ScanError.UnexpectedEndOfString */;
                        break;
                    }
                    else {
                        scanError = 6 /* ScanError.InvalidCharacter */;
                        // mark as error but continue with string
                    }
                }
                pos++;
            }
            return result;
        }
        function scanNext() {
            value = '';
            scanError = 0 /* ScanError.None */;
            tokenOffset = pos;
            lineStartOffset = lineNumber;
            prevTokenLineStartOffset = tokenLineStartOffset;
            if (pos >= len) {
                // at the end
                tokenOffset = len;
                return token = 17 /* SyntaxKind.EOF */;
            }
            let code = text.charCodeAt(pos);
            // trivia: whitespace
            if (isWhiteSpace(code)) {
                do {
                    pos++;
                    value += String.fromCharCode(code);
                    code = text.charCodeAt(pos);
                } while (isWhiteSpace(code));
                return token = 15 /* SyntaxKind.Trivia */;
            }
            // trivia: newlines
            if (isLineBreak(code)) {
                pos++;
                value += String.fromCharCode(code);
                if (code === 13 /* CharacterCodes.carriageReturn */ && text.charCodeAt(pos) === 10 /* CharacterCodes.lineFeed */) {
                    pos++;
                    value += '\n';
                }
                lineNumber++;
                tokenLineStartOffset = pos;
                return token = 14 /* SyntaxKind.LineBreakTrivia */;
            }
            switch (code) {
                // tokens: []{}:,
                case 123 /* CharacterCodes.openBrace */:
                    pos++;
                    return token = 1 /* SyntaxKind.OpenBraceToken */;
                case 125 /* CharacterCodes.closeBrace */:
                    pos++;
                    return token = 2 /* SyntaxKind.CloseBraceToken */;
                case 91 /* CharacterCodes.openBracket */:
                    pos++;
                    return token = 3 /* SyntaxKind.OpenBracketToken */;
                case 93 /* CharacterCodes.closeBracket */:
                    pos++;
                    return token = 4 /* SyntaxKind.CloseBracketToken */;
                case 58 /* CharacterCodes.colon */:
                    pos++;
                    return token = 6 /* SyntaxKind.ColonToken */;
                case 44 /* CharacterCodes.comma */:
                    pos++;
                    return token = 5 /* SyntaxKind.CommaToken */;
                // strings
                case 34 /* CharacterCodes.doubleQuote */:
                    pos++;
                    value = scanString();
                    return token = 10 /* SyntaxKind.StringLiteral */;
                // comments
                case 47 /* CharacterCodes.slash */:
                    const start = pos - 1;
                    // Single-line comment
                    if (text.charCodeAt(pos + 1) === 47 /* CharacterCodes.slash */) {
                        pos += 2;
                        while (pos < len) {
                            if (isLineBreak(text.charCodeAt(pos))) {
                                break;
                            }
                            pos++;
                        }
                        value = text.substring(start, pos);
                        return token = 12 /* SyntaxKind.LineCommentTrivia */;
                    }
                    // Multi-line comment
                    if (text.charCodeAt(pos + 1) === 42 /* CharacterCodes.asterisk */) {
                        pos += 2;
                        const safeLength = len - 1; // For lookahead.
                        let commentClosed = false;
                        while (pos < safeLength) {
                            const ch = text.charCodeAt(pos);
                            if (ch === 42 /* CharacterCodes.asterisk */ && text.charCodeAt(pos + 1) === 47 /* CharacterCodes.slash */) {
                                pos += 2;
                                commentClosed = true;
                                break;
                            }
                            pos++;
                            if (isLineBreak(ch)) {
                                if (ch === 13 /* CharacterCodes.carriageReturn */ && text.charCodeAt(pos) === 10 /* CharacterCodes.lineFeed */) {
                                    pos++;
                                }
                                lineNumber++;
                                tokenLineStartOffset = pos;
                            }
                        }
                        if (!commentClosed) {
                            pos++;
                            scanError = 1 /* ScanError.UnexpectedEndOfComment */;
                        }
                        value = text.substring(start, pos);
                        return token = 13 /* SyntaxKind.BlockCommentTrivia */;
                    }
                    // just a single slash
                    value += String.fromCharCode(code);
                    pos++;
                    return token = 16 /* SyntaxKind.Unknown */;
                // numbers
                case 45 /* CharacterCodes.minus */:
                    value += String.fromCharCode(code);
                    pos++;
                    if (pos === len || !isDigit(text.charCodeAt(pos))) {
                        return token = 16 /* SyntaxKind.Unknown */;
                    }
                // found a minus, followed by a number so
                // we fall through to proceed with scanning
                // numbers
                case 48 /* CharacterCodes._0 */:
                case 49 /* CharacterCodes._1 */:
                case 50 /* CharacterCodes._2 */:
                case 51 /* CharacterCodes._3 */:
                case 52 /* CharacterCodes._4 */:
                case 53 /* CharacterCodes._5 */:
                case 54 /* CharacterCodes._6 */:
                case 55 /* CharacterCodes._7 */:
                case 56 /* CharacterCodes._8 */:
                case 57 /* CharacterCodes._9 */:
                    value += scanNumber();
                    return token = 11 /* SyntaxKind.NumericLiteral */;
                // literals and unknown symbols
                default:
                    // is a literal? Read the full word.
                    while (pos < len && isUnknownContentCharacter(code)) {
                        pos++;
                        code = text.charCodeAt(pos);
                    }
                    if (tokenOffset !== pos) {
                        value = text.substring(tokenOffset, pos);
                        // keywords: true, false, null
                        switch (value) {
                            case 'true': return token = 8 /* SyntaxKind.TrueKeyword */;
                            case 'false': return token = 9 /* SyntaxKind.FalseKeyword */;
                            case 'null': return token = 7 /* SyntaxKind.NullKeyword */;
                        }
                        return token = 16 /* SyntaxKind.Unknown */;
                    }
                    // some
                    value += String.fromCharCode(code);
                    pos++;
                    return token = 16 /* SyntaxKind.Unknown */;
            }
        }
        function isUnknownContentCharacter(code) {
            if (isWhiteSpace(code) || isLineBreak(code)) {
                return false;
            }
            switch (code) {
                case 125 /* CharacterCodes.closeBrace */:
                case 93 /* CharacterCodes.closeBracket */:
                case 123 /* CharacterCodes.openBrace */:
                case 91 /* CharacterCodes.openBracket */:
                case 34 /* CharacterCodes.doubleQuote */:
                case 58 /* CharacterCodes.colon */:
                case 44 /* CharacterCodes.comma */:
                case 47 /* CharacterCodes.slash */:
                    return false;
            }
            return true;
        }
        function scanNextNonTrivia() {
            let result;
            do {
                result = scanNext();
            } while (result >= 12 /* SyntaxKind.LineCommentTrivia */ && result <= 15 /* SyntaxKind.Trivia */);
            return result;
        }
        return {
            setPosition: setPosition,
            getPosition: () => pos,
            scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
            getToken: () => token,
            getTokenValue: () => value,
            getTokenOffset: () => tokenOffset,
            getTokenLength: () => pos - tokenOffset,
            getTokenStartLine: () => lineStartOffset,
            getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
            getTokenError: () => scanError,
        };
    }
    exports.createScanner = createScanner;
    function isWhiteSpace(ch) {
        return ch === 32 /* CharacterCodes.space */ || ch === 9 /* CharacterCodes.tab */;
    }
    function isLineBreak(ch) {
        return ch === 10 /* CharacterCodes.lineFeed */ || ch === 13 /* CharacterCodes.carriageReturn */;
    }
    function isDigit(ch) {
        return ch >= 48 /* CharacterCodes._0 */ && ch <= 57 /* CharacterCodes._9 */;
    }
    var CharacterCodes;
    (function (CharacterCodes) {
        CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
        CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
        CharacterCodes[CharacterCodes["space"] = 32] = "space";
        CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
        CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
        CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
        CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
        CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
        CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
        CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
        CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
        CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
        CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
        CharacterCodes[CharacterCodes["a"] = 97] = "a";
        CharacterCodes[CharacterCodes["b"] = 98] = "b";
        CharacterCodes[CharacterCodes["c"] = 99] = "c";
        CharacterCodes[CharacterCodes["d"] = 100] = "d";
        CharacterCodes[CharacterCodes["e"] = 101] = "e";
        CharacterCodes[CharacterCodes["f"] = 102] = "f";
        CharacterCodes[CharacterCodes["g"] = 103] = "g";
        CharacterCodes[CharacterCodes["h"] = 104] = "h";
        CharacterCodes[CharacterCodes["i"] = 105] = "i";
        CharacterCodes[CharacterCodes["j"] = 106] = "j";
        CharacterCodes[CharacterCodes["k"] = 107] = "k";
        CharacterCodes[CharacterCodes["l"] = 108] = "l";
        CharacterCodes[CharacterCodes["m"] = 109] = "m";
        CharacterCodes[CharacterCodes["n"] = 110] = "n";
        CharacterCodes[CharacterCodes["o"] = 111] = "o";
        CharacterCodes[CharacterCodes["p"] = 112] = "p";
        CharacterCodes[CharacterCodes["q"] = 113] = "q";
        CharacterCodes[CharacterCodes["r"] = 114] = "r";
        CharacterCodes[CharacterCodes["s"] = 115] = "s";
        CharacterCodes[CharacterCodes["t"] = 116] = "t";
        CharacterCodes[CharacterCodes["u"] = 117] = "u";
        CharacterCodes[CharacterCodes["v"] = 118] = "v";
        CharacterCodes[CharacterCodes["w"] = 119] = "w";
        CharacterCodes[CharacterCodes["x"] = 120] = "x";
        CharacterCodes[CharacterCodes["y"] = 121] = "y";
        CharacterCodes[CharacterCodes["z"] = 122] = "z";
        CharacterCodes[CharacterCodes["A"] = 65] = "A";
        CharacterCodes[CharacterCodes["B"] = 66] = "B";
        CharacterCodes[CharacterCodes["C"] = 67] = "C";
        CharacterCodes[CharacterCodes["D"] = 68] = "D";
        CharacterCodes[CharacterCodes["E"] = 69] = "E";
        CharacterCodes[CharacterCodes["F"] = 70] = "F";
        CharacterCodes[CharacterCodes["G"] = 71] = "G";
        CharacterCodes[CharacterCodes["H"] = 72] = "H";
        CharacterCodes[CharacterCodes["I"] = 73] = "I";
        CharacterCodes[CharacterCodes["J"] = 74] = "J";
        CharacterCodes[CharacterCodes["K"] = 75] = "K";
        CharacterCodes[CharacterCodes["L"] = 76] = "L";
        CharacterCodes[CharacterCodes["M"] = 77] = "M";
        CharacterCodes[CharacterCodes["N"] = 78] = "N";
        CharacterCodes[CharacterCodes["O"] = 79] = "O";
        CharacterCodes[CharacterCodes["P"] = 80] = "P";
        CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
        CharacterCodes[CharacterCodes["R"] = 82] = "R";
        CharacterCodes[CharacterCodes["S"] = 83] = "S";
        CharacterCodes[CharacterCodes["T"] = 84] = "T";
        CharacterCodes[CharacterCodes["U"] = 85] = "U";
        CharacterCodes[CharacterCodes["V"] = 86] = "V";
        CharacterCodes[CharacterCodes["W"] = 87] = "W";
        CharacterCodes[CharacterCodes["X"] = 88] = "X";
        CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
        CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
        CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
        CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
        CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
        CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
        CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
        CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
        CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
        CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
        CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
        CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
        CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
        CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
        CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
        CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
        CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
    })(CharacterCodes || (CharacterCodes = {}));
});


/***/ }),

/***/ 4579:
/***/ ((module, exports) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports"], factory);
    }
})(function () {
    "use strict";
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.supportedEols = exports.cachedBreakLinesWithSpaces = exports.cachedSpaces = void 0;
    exports.cachedSpaces = new Array(20).fill(0).map((_, index) => {
        return ' '.repeat(index);
    });
    const maxCachedValues = 200;
    exports.cachedBreakLinesWithSpaces = {
        ' ': {
            '\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\n' + ' '.repeat(index);
            }),
            '\r': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r' + ' '.repeat(index);
            }),
            '\r\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r\n' + ' '.repeat(index);
            }),
        },
        '\t': {
            '\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\n' + '\t'.repeat(index);
            }),
            '\r': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r' + '\t'.repeat(index);
            }),
            '\r\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r\n' + '\t'.repeat(index);
            }),
        }
    };
    exports.supportedEols = ['\n', '\r', '\r\n'];
});


/***/ }),

/***/ 9547:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url), exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./impl/format", "./impl/edit", "./impl/scanner", "./impl/parser"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.applyEdits = exports.modify = exports.format = exports.printParseErrorCode = exports.ParseErrorCode = exports.stripComments = exports.visit = exports.getNodeValue = exports.getNodePath = exports.findNodeAtOffset = exports.findNodeAtLocation = exports.parseTree = exports.parse = exports.getLocation = exports.SyntaxKind = exports.ScanError = exports.createScanner = void 0;
    const formatter = __nccwpck_require__(6612);
    const edit = __nccwpck_require__(4807);
    const scanner = __nccwpck_require__(8525);
    const parser = __nccwpck_require__(5152);
    /**
     * Creates a JSON scanner on the given text.
     * If ignoreTrivia is set, whitespaces or comments are ignored.
     */
    exports.createScanner = scanner.createScanner;
    var ScanError;
    (function (ScanError) {
        ScanError[ScanError["None"] = 0] = "None";
        ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
        ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
        ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
        ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
        ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
        ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
    })(ScanError || (exports.ScanError = ScanError = {}));
    var SyntaxKind;
    (function (SyntaxKind) {
        SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
        SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
        SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
        SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
        SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
        SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
        SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
        SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
        SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
        SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
        SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
        SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
        SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
        SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
        SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
        SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
        SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
    })(SyntaxKind || (exports.SyntaxKind = SyntaxKind = {}));
    /**
     * For a given offset, evaluate the location in the JSON document. Each segment in the location path is either a property name or an array index.
     */
    exports.getLocation = parser.getLocation;
    /**
     * Parses the given text and returns the object the JSON content represents. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     * Therefore, always check the errors list to find out if the input was valid.
     */
    exports.parse = parser.parse;
    /**
     * Parses the given text and returns a tree representation the JSON content. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     */
    exports.parseTree = parser.parseTree;
    /**
     * Finds the node at the given path in a JSON DOM.
     */
    exports.findNodeAtLocation = parser.findNodeAtLocation;
    /**
     * Finds the innermost node at the given offset. If includeRightBound is set, also finds nodes that end at the given offset.
     */
    exports.findNodeAtOffset = parser.findNodeAtOffset;
    /**
     * Gets the JSON path of the given JSON DOM node
     */
    exports.getNodePath = parser.getNodePath;
    /**
     * Evaluates the JavaScript object of the given JSON DOM node
     */
    exports.getNodeValue = parser.getNodeValue;
    /**
     * Parses the given text and invokes the visitor functions for each object, array and literal reached.
     */
    exports.visit = parser.visit;
    /**
     * Takes JSON with JavaScript-style comments and remove
     * them. Optionally replaces every none-newline character
     * of comments with a replaceCharacter
     */
    exports.stripComments = parser.stripComments;
    var ParseErrorCode;
    (function (ParseErrorCode) {
        ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
        ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
        ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
        ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
        ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
        ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
        ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
        ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
        ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
        ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
        ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
        ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
        ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
    })(ParseErrorCode || (exports.ParseErrorCode = ParseErrorCode = {}));
    function printParseErrorCode(code) {
        switch (code) {
            case 1 /* ParseErrorCode.InvalidSymbol */: return 'InvalidSymbol';
            case 2 /* ParseErrorCode.InvalidNumberFormat */: return 'InvalidNumberFormat';
            case 3 /* ParseErrorCode.PropertyNameExpected */: return 'PropertyNameExpected';
            case 4 /* ParseErrorCode.ValueExpected */: return 'ValueExpected';
            case 5 /* ParseErrorCode.ColonExpected */: return 'ColonExpected';
            case 6 /* ParseErrorCode.CommaExpected */: return 'CommaExpected';
            case 7 /* ParseErrorCode.CloseBraceExpected */: return 'CloseBraceExpected';
            case 8 /* ParseErrorCode.CloseBracketExpected */: return 'CloseBracketExpected';
            case 9 /* ParseErrorCode.EndOfFileExpected */: return 'EndOfFileExpected';
            case 10 /* ParseErrorCode.InvalidCommentToken */: return 'InvalidCommentToken';
            case 11 /* ParseErrorCode.UnexpectedEndOfComment */: return 'UnexpectedEndOfComment';
            case 12 /* ParseErrorCode.UnexpectedEndOfString */: return 'UnexpectedEndOfString';
            case 13 /* ParseErrorCode.UnexpectedEndOfNumber */: return 'UnexpectedEndOfNumber';
            case 14 /* ParseErrorCode.InvalidUnicode */: return 'InvalidUnicode';
            case 15 /* ParseErrorCode.InvalidEscapeCharacter */: return 'InvalidEscapeCharacter';
            case 16 /* ParseErrorCode.InvalidCharacter */: return 'InvalidCharacter';
        }
        return '<unknown ParseErrorCode>';
    }
    exports.printParseErrorCode = printParseErrorCode;
    /**
     * Computes the edit operations needed to format a JSON document.
     *
     * @param documentText The input text
     * @param range The range to format or `undefined` to format the full content
     * @param options The formatting options
     * @returns The edit operations describing the formatting changes to the original document following the format described in {@linkcode EditResult}.
     * To apply the edit operations to the input, use {@linkcode applyEdits}.
     */
    function format(documentText, range, options) {
        return formatter.format(documentText, range, options);
    }
    exports.format = format;
    /**
     * Computes the edit operations needed to modify a value in the JSON document.
     *
     * @param documentText The input text
     * @param path The path of the value to change. The path represents either to the document root, a property or an array item.
     * If the path points to an non-existing property or item, it will be created.
     * @param value The new value for the specified property or item. If the value is undefined,
     * the property or item will be removed.
     * @param options Options
     * @returns The edit operations describing the changes to the original document, following the format described in {@linkcode EditResult}.
     * To apply the edit operations to the input, use {@linkcode applyEdits}.
     */
    function modify(text, path, value, options) {
        return edit.setProperty(text, path, value, options);
    }
    exports.modify = modify;
    /**
     * Applies edits to an input string.
     * @param text The input text
     * @param edits Edit operations following the format described in {@linkcode EditResult}.
     * @returns The text with the applied edits.
     * @throws An error if the edit operations are not well-formed as described in {@linkcode EditResult}.
     */
    function applyEdits(text, edits) {
        let sortedEdits = edits.slice(0).sort((a, b) => {
            const diff = a.offset - b.offset;
            if (diff === 0) {
                return a.length - b.length;
            }
            return diff;
        });
        let lastModifiedOffset = text.length;
        for (let i = sortedEdits.length - 1; i >= 0; i--) {
            let e = sortedEdits[i];
            if (e.offset + e.length <= lastModifiedOffset) {
                text = edit.applyEdit(text, e);
            }
            else {
                throw new Error('Overlapping edit');
            }
            lastModifiedOffset = e.offset;
        }
        return text;
    }
    exports.applyEdits = applyEdits;
});


/***/ }),

/***/ 122:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  v: () => (/* binding */ writeAtomically)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./node_modules/stubborn-utils/dist/attemptify_async.js
/* IMPORT */
/* MAIN */
const attemptifyAsync = (fn, options) => {
    const { onError } = options;
    return function attemptified(...args) {
        return fn.apply(undefined, args).catch(onError);
    }; //TSC
};
/* EXPORT */
/* harmony default export */ const attemptify_async = (attemptifyAsync);

;// CONCATENATED MODULE: ./node_modules/stubborn-utils/dist/attemptify_sync.js
/* IMPORT */
/* MAIN */
const attemptifySync = (fn, options) => {
    const { onError } = options;
    return function attemptified(...args) {
        try {
            return fn.apply(undefined, args);
        }
        catch (error) {
            return onError(error);
        }
    }; //TSC
};
/* EXPORT */
/* harmony default export */ const attemptify_sync = (attemptifySync);

;// CONCATENATED MODULE: ./node_modules/stubborn-utils/dist/constants.js
/* MAIN */
const RETRY_INTERVAL = 250;
/* EXPORT */


;// CONCATENATED MODULE: ./node_modules/stubborn-utils/dist/retryify_async.js
/* IMPORT */

/* MAIN */
const retryifyAsync = (fn, options) => {
    const { isRetriable } = options;
    return function retryified(options) {
        const { timeout } = options;
        const interval = options.interval ?? RETRY_INTERVAL;
        const timestamp = Date.now() + timeout;
        return function attempt(...args) {
            return fn.apply(undefined, args).catch((error) => {
                if (!isRetriable(error))
                    throw error;
                if (Date.now() >= timestamp)
                    throw error;
                const delay = Math.round(interval * Math.random());
                if (delay > 0) {
                    const delayPromise = new Promise(resolve => setTimeout(resolve, delay));
                    return delayPromise.then(() => attempt.apply(undefined, args));
                }
                else {
                    return attempt.apply(undefined, args);
                }
            });
        }; //TSC
    };
};
/* EXPORT */
/* harmony default export */ const retryify_async = (retryifyAsync);

;// CONCATENATED MODULE: ./node_modules/stubborn-utils/dist/retryify_sync.js
/* IMPORT */
/* MAIN */
const retryifySync = (fn, options) => {
    const { isRetriable } = options;
    return function retryified(options) {
        const { timeout } = options;
        const timestamp = Date.now() + timeout;
        return function attempt(...args) {
            while (true) {
                try {
                    return fn.apply(undefined, args);
                }
                catch (error) {
                    if (!isRetriable(error))
                        throw error;
                    if (Date.now() >= timestamp)
                        throw error;
                    continue;
                }
            }
        }; //TSC
    };
};
/* EXPORT */
/* harmony default export */ const retryify_sync = (retryifySync);

;// CONCATENATED MODULE: external "node:process"
const external_node_process_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");
;// CONCATENATED MODULE: ./node_modules/stubborn-fs/dist/handlers.js
/* IMPORT */

/* MAIN */
const Handlers = {
    /* API */
    isChangeErrorOk: (error) => {
        if (!Handlers.isNodeError(error))
            return false;
        const { code } = error;
        if (code === 'ENOSYS')
            return true;
        if (!IS_USER_ROOT && (code === 'EINVAL' || code === 'EPERM'))
            return true;
        return false;
    },
    isNodeError: (error) => {
        return (error instanceof Error);
    },
    isRetriableError: (error) => {
        if (!Handlers.isNodeError(error))
            return false;
        const { code } = error;
        if (code === 'EMFILE' || code === 'ENFILE' || code === 'EAGAIN' || code === 'EBUSY' || code === 'EACCESS' || code === 'EACCES' || code === 'EACCS' || code === 'EPERM')
            return true;
        return false;
    },
    onChangeError: (error) => {
        if (!Handlers.isNodeError(error))
            throw error;
        if (Handlers.isChangeErrorOk(error))
            return;
        throw error;
    }
};
/* EXPORT */
/* harmony default export */ const handlers = (Handlers);

;// CONCATENATED MODULE: ./node_modules/stubborn-fs/dist/constants.js
/* IMPORT */


/* MAIN */
const ATTEMPTIFY_CHANGE_ERROR_OPTIONS = {
    onError: handlers.onChangeError
};
const ATTEMPTIFY_NOOP_OPTIONS = {
    onError: () => undefined
};
const IS_USER_ROOT = (external_node_process_namespaceObject.getuid ? !external_node_process_namespaceObject.getuid() : false);
const RETRYIFY_OPTIONS = {
    isRetriable: handlers.isRetriableError
};
/* EXPORT */


;// CONCATENATED MODULE: ./node_modules/stubborn-fs/dist/index.js
/* IMPORT */





/* MAIN */
const FS = {
    attempt: {
        /* ASYNC */
        chmod: attemptify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.chmod), ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
        chown: attemptify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.chown), ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
        close: attemptify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.close), ATTEMPTIFY_NOOP_OPTIONS),
        fsync: attemptify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.fsync), ATTEMPTIFY_NOOP_OPTIONS),
        mkdir: attemptify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.mkdir), ATTEMPTIFY_NOOP_OPTIONS),
        realpath: attemptify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.realpath), ATTEMPTIFY_NOOP_OPTIONS),
        stat: attemptify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.stat), ATTEMPTIFY_NOOP_OPTIONS),
        unlink: attemptify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.unlink), ATTEMPTIFY_NOOP_OPTIONS),
        /* SYNC */
        chmodSync: attemptify_sync(external_node_fs_.chmodSync, ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
        chownSync: attemptify_sync(external_node_fs_.chownSync, ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
        closeSync: attemptify_sync(external_node_fs_.closeSync, ATTEMPTIFY_NOOP_OPTIONS),
        existsSync: attemptify_sync(external_node_fs_.existsSync, ATTEMPTIFY_NOOP_OPTIONS),
        fsyncSync: attemptify_sync(external_node_fs_.fsync, ATTEMPTIFY_NOOP_OPTIONS),
        mkdirSync: attemptify_sync(external_node_fs_.mkdirSync, ATTEMPTIFY_NOOP_OPTIONS),
        realpathSync: attemptify_sync(external_node_fs_.realpathSync, ATTEMPTIFY_NOOP_OPTIONS),
        statSync: attemptify_sync(external_node_fs_.statSync, ATTEMPTIFY_NOOP_OPTIONS),
        unlinkSync: attemptify_sync(external_node_fs_.unlinkSync, ATTEMPTIFY_NOOP_OPTIONS)
    },
    retry: {
        /* ASYNC */
        close: retryify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.close), RETRYIFY_OPTIONS),
        fsync: retryify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.fsync), RETRYIFY_OPTIONS),
        open: retryify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.open), RETRYIFY_OPTIONS),
        readFile: retryify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.readFile), RETRYIFY_OPTIONS),
        rename: retryify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.rename), RETRYIFY_OPTIONS),
        stat: retryify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.stat), RETRYIFY_OPTIONS),
        write: retryify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.write), RETRYIFY_OPTIONS),
        writeFile: retryify_async((0,external_node_util_namespaceObject.promisify)(external_node_fs_.writeFile), RETRYIFY_OPTIONS),
        /* SYNC */
        closeSync: retryify_sync(external_node_fs_.closeSync, RETRYIFY_OPTIONS),
        fsyncSync: retryify_sync(external_node_fs_.fsyncSync, RETRYIFY_OPTIONS),
        openSync: retryify_sync(external_node_fs_.openSync, RETRYIFY_OPTIONS),
        readFileSync: retryify_sync(external_node_fs_.readFileSync, RETRYIFY_OPTIONS),
        renameSync: retryify_sync(external_node_fs_.renameSync, RETRYIFY_OPTIONS),
        statSync: retryify_sync(external_node_fs_.statSync, RETRYIFY_OPTIONS),
        writeSync: retryify_sync(external_node_fs_.writeSync, RETRYIFY_OPTIONS),
        writeFileSync: retryify_sync(external_node_fs_.writeFileSync, RETRYIFY_OPTIONS)
    }
};
/* EXPORT */
/* harmony default export */ const dist = (FS);

;// CONCATENATED MODULE: ./lib/atomic-write.ts



/**
 * Replaces a file whole or not at all. stubborn-fs retries the rename while Windows holds the target open.
 * The all-in-one packages do not fit: they write through a link at `path`, take a short write on a full
 * disk for success, and install signal handlers in the host.
 */
function writeAtomically(path, text, mode) {
    const temporary = `${path}.${(0,external_node_crypto_.randomUUID)()}.tmp`;
    try {
        (0,external_node_fs_.writeFileSync)(temporary, text, { flag: 'wx', flush: true, mode });
        dist.retry.renameSync({ timeout: 2000 })(temporary, path);
    }
    catch (error) {
        (0,external_node_fs_.rmSync)(temporary, { force: true });
        throw error;
    }
}


/***/ }),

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

/***/ 7390:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  F: () => (/* binding */ artifactDigest),
  o: () => (/* binding */ digestOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
;// CONCATENATED MODULE: ./node_modules/canonicalize/lib/canonicalize.js
function canonicalize (object, seen = new Set()) {
  if (typeof object === 'number' && isNaN(object)) {
    throw new Error('NaN is not allowed');
  }

  if (typeof object === 'number' && !isFinite(object)) {
    throw new Error('Infinity is not allowed');
  }

  if (object === null || typeof object !== 'object') {
    return JSON.stringify(object);
  }

  if (typeof object.toJSON === 'function') {
    if (seen.has(object)) {
      throw new Error('Circular reference detected');
    }
    seen.add(object);
    const result = canonicalize(object.toJSON(), seen);
    seen.delete(object);
    return result;
  }

  if (seen.has(object)) {
    throw new Error('Circular reference detected');
  }
  seen.add(object);

  let result;
  if (Array.isArray(object)) {
    const values = object.map((cv) => {
      const value = cv === undefined || typeof cv === 'symbol' ? null : cv;
      return canonicalize(value, seen);
    });
    result = `[${values.join(',')}]`;
  } else {
    const parts = [];
    for (const key of Object.keys(object).sort()) {
      if (object[key] === undefined || typeof object[key] === 'symbol') {
        continue;
      }
      parts.push(`${canonicalize(key)}:${canonicalize(object[key], seen)}`);
    }
    result = `{${parts.join(',')}}`;
  }

  seen.delete(object);
  return result;
}

;// CONCATENATED MODULE: ./lib/evidence/digest.ts


/** Hex SHA-256 of a value's RFC 8785 form. */
function digestOf(value) {
    return (0,external_node_crypto_.createHash)('sha256')
        .update(canonicalize(value) ?? '')
        .digest('hex');
}
/** The digest of every field but `digest`. It shows damage, not authorship. */
function artifactDigest(evidence) {
    return digestOf({ ...evidence, digest: undefined });
}


/***/ }),

/***/ 2124:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ readEvidenceFile),
/* harmony export */   v: () => (/* binding */ parseEvidence)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8115);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3973);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8248);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(8099);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(862);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(7390);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6671);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(5455);
// Evidence can come from anyone, so reading it never throws: what is not sound is damaged, with the cause.








/** Undefined when there is no such file. */
function readEvidenceFile(path) {
    try {
        const text = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(path, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.evidenceBytes);
        return text === undefined ? undefined : parseEvidence(text, path);
    }
    catch (error) {
        return { path, damage: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
    }
}
/** Sound evidence comes back whole, with any fields that this release does not know. */
function parseEvidence(text, path) {
    try {
        assertWithinLimits(text);
        const evidence = parseJson(text.replace(/^\ufeff/, ''));
        (0,_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceSchema */ .j, evidence, (at, problem) => damaged(`${(0,_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .describePath */ .NH)(at) || 'it'} ${problem}`));
        if (evidence.digest !== (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .artifactDigest */ .F)(evidence))
            damaged('its digest does not match its content');
        assertConsistent(evidence);
        return { path, evidence };
    }
    catch (error) {
        return { path, damage: (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .clipped */ .cz)((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 300) };
    }
}
function damaged(cause) {
    throw new Error(cause);
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        // The parser's own message quotes the text, and a file that is not evidence may be a secret.
        return damaged('it is not JSON in UTF-8, or it is cut short');
    }
}
/** Parsing takes many times the memory of the text, so the text is measured first. */
function assertWithinLimits(text) {
    if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.evidenceBytes)
        damaged(`it is larger than the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .mebibytes */ .j)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.evidenceBytes)}`);
    let depth = 0;
    let values = 0;
    for (let at = 0; at < text.length; at++) {
        const character = text[at];
        if (character === '"') {
            for (at++; at < text.length && text[at] !== '"'; at++)
                if (text[at] === '\\')
                    at++;
        }
        else if (character === ']' || character === '}') {
            depth--;
        }
        else if (character === '[' || character === '{' || character === ',') {
            if (character !== ',' && ++depth > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.jsonDepth)
                damaged(`it is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.jsonDepth} levels deep`);
            if (++values > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.evidenceValues)
                damaged(`it holds more than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.evidenceValues} values`);
        }
    }
}
function assertConsistent(evidence) {
    const { checks, plan, counts, verdict } = evidence;
    if (checks.length !== plan.checks.length)
        damaged('its results are not those of its plan');
    for (const [index, result] of checks.entries()) {
        const planned = plan.checks[index];
        if (!planned || !isResultOf(planned, result))
            damaged('its results are not those of its plan');
        // The earlier plugin did not record which exit status it expected.
        if (result.status === 'pass' && !(0,_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .isFromEarlierPlugin */ .Ul)(evidence) && !couldPass(planned, result)) {
            damaged(`the pass of "${result.id}" does not follow from how it ended`);
        }
    }
    const counted = Object.entries((0,_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .countsOf */ .mQ)(checks));
    if (counted.some(([name, count]) => counts[name] !== count))
        damaged('its counts do not follow from its checks');
    if (verdict !== (0,_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .verdictOf */ .Vj)(evidence))
        damaged('its verdict does not follow from its checks');
}
function isResultOf(planned, result) {
    const isSameCheck = planned.id === result.id && planned.kind === result.kind && planned.required === result.required;
    return isSameCheck && (planned.kind !== 'command' || planned.command === result.command);
}
function couldPass(planned, { exitCode, timedOut }) {
    if (planned.kind !== 'command')
        return planned.kind === 'file';
    return !timedOut && exitCode === (planned.expectExitCode ?? 0);
}


/***/ }),

/***/ 6671:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ RUN_ID),
/* harmony export */   j: () => (/* binding */ evidenceSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7934);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8248);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(819);
// The shape of evidence@1. Later releases may add fields, so unknown ones pass.
// schema/evidence.schema.json is generated from this.



/** A run's id becomes a file name. */
const RUN_ID = /^\w[\w.-]{0,99}$/;
const text = valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP();
const texts = valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text);
const count = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0));
const time = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .isoTimestamp */ .yhX());
const sha256 = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/^[0-9a-f]{64}$/));
/** These reach git as arguments. */
const objectId = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
const runId = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(RUN_ID));
const run = valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ runId, createdAt: time });
const checkList = (item) => valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxLength */ .Ru6(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.policyChecks + _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.addedChecks));
const label = { id: text, title: text, required: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() };
const plannedCheck = valibot__WEBPACK_IMPORTED_MODULE_1__/* .variant */ .Oxt('kind', [
    valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
        ...label,
        kind: valibot__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('command'),
        command: text,
        timeoutMs: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(count),
        expectExitCode: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()),
        cwd: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text),
        needs: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(texts),
        inputs: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(texts),
        allowNoTests: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
    valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
        ...label,
        kind: valibot__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('file'),
        path: text,
        contains: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text),
        regex: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
    valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ ...label, kind: valibot__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('manual'), requirement: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text) }),
]);
const checkResult = valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    ...label,
    kind: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['command', 'file', 'manual']),
    status: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['pass', 'fail', 'unknown', 'error']),
    detail: text,
    command: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text),
    path: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text),
    exitCode: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()),
    signal: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(text),
    timedOut: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    output: text,
    outputDigest: sha256,
    outputBytes: count,
    outputTruncated: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    durationMs: valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    tests: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ passed: count, failed: count, skipped: count })),
    failures: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ name: text, file: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text), line: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(count), message: text }))),
    inputsDigest: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(sha256),
    reused: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(run),
    flaky: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(run),
});
const evidenceSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    schema: valibot__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(_types_js__WEBPACK_IMPORTED_MODULE_2__/* .EVIDENCE_SCHEMA */ .m),
    runId,
    createdAt: time,
    finishedAt: time,
    verdict: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['pass', 'fail', 'incomplete']),
    summary: text,
    plugin: valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ name: text, version: text }),
    session: valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
        sessionId: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(text),
        agentId: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(text),
        turn: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()),
        cwd: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(text),
    }),
    workspace: valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
        fingerprint: objectId,
        fingerprintSource: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['git-tree', 'files-tree', 'git', 'files']),
        root: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text),
        excluded: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(texts),
        detail: valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
            head: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl6(objectId),
            branch: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl6(text),
            dirtyFiles: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(count),
        }),
        moved: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(texts),
        startFingerprint: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(objectId),
        changes: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ path: text, mode: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(text), id: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(objectId) }))),
    }),
    plan: valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
        id: text,
        source: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['agent', 'user', 'discovered']),
        checks: checkList(plannedCheck),
    }),
    counts: valibot__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ total: count, pass: count, fail: count, unknown: count, error: count }),
    checks: checkList(checkResult),
    cancelled: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    digest: sha256,
});


/***/ }),

/***/ 819:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ EVIDENCE_SCHEMA)
/* harmony export */ });
const EVIDENCE_SCHEMA = 'dsh-claimcheck/evidence@1';


/***/ }),

/***/ 5455:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ failedOn),
/* harmony export */   Ul: () => (/* binding */ isFromEarlierPlugin),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   mQ: () => (/* binding */ countsOf)
/* harmony export */ });
function verdictOf({ checks, cancelled, workspace }) {
    if (workspace.moved?.length)
        return 'incomplete';
    const required = checks.filter((check) => check.required);
    if (required.some(({ status }) => status === 'fail'))
        return 'fail';
    const allPassed = required.length > 0 && required.every(({ status }) => status === 'pass');
    return allPassed && !cancelled ? 'pass' : 'incomplete';
}
/**
 * The tree on which a run began, if it moved that tree and failed. The run counts against it too: a failing
 * test often leaves a file behind, and deleting that must not bring an older pass back.
 */
function failedOn({ checks, workspace }) {
    const hasFailed = checks.some(({ required, status }) => required && (status === 'fail' || status === 'error'));
    return hasFailed ? workspace.startFingerprint : undefined;
}
function countsOf(checks) {
    const counts = { total: checks.length, pass: 0, fail: 0, unknown: 0, error: 0 };
    for (const { status } of checks)
        counts[status]++;
    return counts;
}
function isFromEarlierPlugin({ workspace }) {
    return workspace.fingerprintSource === 'git' || workspace.fingerprintSource === 'files';
}


/***/ }),

/***/ 3973:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   No: () => (/* binding */ staysInside),
/* harmony export */   io: () => (/* binding */ readBytes),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8115);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8248);




/** The bytes of a regular file, or undefined when there is none. A folder, a pipe or too large a file throws. */
function readBytes(path, maxBytes) {
    let fd;
    try {
        // Opening a named pipe would otherwise wait for a writer.
        fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK);
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(error))
            return undefined;
        throw error;
    }
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd);
        if (!stat.isFile())
            throw new Error(stat.isDirectory() ? 'it is a folder' : 'it is not a regular file');
        if (stat.size > maxBytes)
            throw new Error(`it is larger than the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .mebibytes */ .j)(maxBytes)}`);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(fd);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(fd);
    }
}
/** Like `readBytes`, as UTF-8 text without a byte order mark. */
function readText(path, maxBytes) {
    const bytes = readBytes(path, maxBytes);
    return bytes && new TextDecoder().decode(bytes);
}
/** Whether a path is in `root` once every link in it is followed. It need not exist yet. */
function staysInside(root, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, followLinks(path));
    return way !== '..' && !way.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
function followLinks(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch (error) {
        if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(error) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path)
            throw error;
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    }
}
/** `folder` and each folder above it, nearest first. */
function foldersUpFrom(folder) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? [folder] : [folder, ...foldersUpFrom((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))];
}


/***/ }),

/***/ 492:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DC: () => (/* binding */ hashFile),
/* harmony export */   IB: () => (/* binding */ fileMode),
/* harmony export */   bq: () => (/* binding */ rawBlobId),
/* harmony export */   i4: () => (/* binding */ statReader),
/* harmony export */   zA: () => (/* binding */ linkEntry)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4853);
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9050);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(2177);





const chunk = Buffer.allocUnsafeSlow(256 * 1024);
/** Looks at paths as git does: a path below a link is not there, whatever the link points at. */
function statReader(top) {
    const folders = new Map([['', true]]);
    function stat(path) {
        const folder = (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path);
        if (!folders.has(folder))
            folders.set(folder, stat(folder.slice(0, -1))?.isDirectory() ?? false);
        return folders.get(folder)
            ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(top, path), { bigint: true, throwIfNoEntry: false })
            : undefined;
    }
    return stat;
}
function linkEntry(hash, link) {
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(link, 'latin1');
    const stored = process.platform === 'win32' ? target.replaceAll('\\', '/') : target;
    return { mode: _git_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .MODE */ .g.link, id: (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu)(hash, 'blob', Buffer.from(stored, 'latin1')) };
}
function fileMode(stat) {
    return Number(stat.mode) & 0o100 ? _git_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .MODE */ .g.program : _git_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .MODE */ .g.file;
}
/** Hashes a file of any size in constant memory. `start` is given the size, for a header. */
function hashFile(file, start) {
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, 'r');
    try {
        const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(fd);
        const hash = start(size);
        for (let read = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(fd, chunk); read > 0; read = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(fd, chunk))
            hash.update(chunk.subarray(0, read));
        return { id: hash.digest('hex'), size };
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(fd);
    }
}
/** The id of a file's bytes, with no filter and no change of line endings. */
function rawBlobId(hash, file) {
    return hashFile(file, (size) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(hash).update(`blob ${size}\0`)).id;
}


/***/ }),

/***/ 2177:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Mh: () => (/* binding */ treeId),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   Tu: () => (/* binding */ objectId),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   gM: () => (/* binding */ HASH_OUTSIDE_GIT),
/* harmony export */   iA: () => (/* binding */ headFolders),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4853);
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9050);
// A tree that git may never have stored: a commit, and how the content differs from it.



/** Outside git, nothing forces the older hash on us. */
const HASH_OUTSIDE_GIT = 'sha256';
function objectId(hash, type, content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(hash).update(`${type} ${content.length}\0`).update(content).digest('hex');
}
/** Lists folders of the tree's head. */
async function headFolders(repository, { head }, folders) {
    return repository && head !== null ? repository.objects.folders(head, folders) : () => new Map();
}
/** Every folder above these paths, the top included. */
function foldersAbove(paths) {
    const folders = new Set(['']);
    for (const path of paths) {
        for (let folder = (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path); !folders.has(folder); folder = (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(folder))
            folders.add(folder);
    }
    return folders;
}
/** The id that git would give the tree without the `excluded` paths. Only folders that differ are hashed. */
async function treeId(repository, tree, excluded) {
    const hash = repository?.hash ?? HASH_OUTSIDE_GIT;
    const edits = new Map([...tree.changes, ...excluded.map((path) => [path, null])]);
    const touched = foldersAbove(edits.keys());
    const listing = await headFolders(repository, tree, touched);
    const folders = new Map([...touched].map((folder) => [folder, new Map(listing(folder))]));
    for (const [path, entry] of edits) {
        if (entry)
            folders.get((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path))?.set(path, entry);
        else
            folders.get((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path))?.delete(path);
    }
    // Longest first, so that a folder is done before the one that holds it.
    for (const [folder, entries] of [...folders].sort(([a], [b]) => b.length - a.length)) {
        const path = folder.slice(0, -1);
        const parent = folders.get((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(folder));
        if (folder === '' || edits.get(path) || (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(path, excluded))
            continue;
        if (entries.size > 0)
            parent?.set(path, { mode: _git_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .MODE */ .g.folder, id: folderId(hash, folder, entries) });
        else if (parent?.get(path)?.mode === _git_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .MODE */ .g.folder)
            parent.delete(path);
    }
    return folderId(hash, '', folders.get('') ?? new Map());
}
function folderId(hash, folder, entries) {
    // As Latin-1, a string holds bytes, and sorts as git sorts them.
    const rows = [...entries].map(([path, { mode, id }]) => {
        const name = /^[ -~]*$/.test(path)
            ? path.slice(folder.length)
            : (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOfPath */ .M6)(path.slice(folder.length)).toString('latin1');
        const isFolder = mode === _git_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .MODE */ .g.folder;
        return { order: isFolder ? `${name}/` : name, label: `${isFolder ? '40000' : mode} ${name}\0`, id };
    });
    rows.sort((a, b) => (a.order < b.order ? -1 : 1));
    const content = Buffer.allocUnsafe(rows.reduce((size, row) => size + row.label.length + row.id.length / 2, 0));
    let offset = 0;
    for (const { label, id } of rows) {
        offset += content.write(label, offset, 'latin1');
        offset += content.write(id, offset, 'hex');
    }
    return objectId(hash, 'tree', content);
}
/** Every file of the tree. */
async function filesOf(repository, tree) {
    const files = repository && tree.head !== null ? await repository.objects.files(tree.head) : new Map();
    for (const [path, entry] of tree.changes) {
        if (entry)
            files.set(path, entry);
        else
            files.delete(path);
    }
    return files;
}
/** The paths that differ between two trees, sorted. Git must have both heads. */
async function changedPaths(repository, from, to) {
    const empty = objectId(repository?.hash ?? HASH_OUTSIDE_GIT, 'tree', new Uint8Array());
    const committed = repository && from.head !== to.head
        ? await repository.objects.differences(from.head ?? empty, to.head ?? empty)
        : undefined;
    const paths = new Set([...(committed?.keys() ?? []), ...from.changes.keys(), ...to.changes.keys()]);
    const isChanged = (path) => {
        const heads = committed?.get(path);
        const before = from.changes.has(path) ? from.changes.get(path) : heads?.before;
        const after = to.changes.has(path) ? to.changes.get(path) : heads?.after;
        // Undefined is what both heads have, and the other side lists the path because it differs from that.
        return before === undefined || after === undefined || !(0,_git_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameEntry */ .TR)(before, after);
    };
    return [...paths].filter(isChanged).sort();
}


/***/ }),

/***/ 3593:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Nx: () => (/* binding */ complaintOf),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   tv: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8115);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9989);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8099);



/** What every call needs in order to write nothing, start no monitor, and print what we can parse. */
const CONFIG = ['core.fsmonitor=false', 'core.quotePath=true', 'sparse.expectFilesOutsideOfPatterns=true'];
const ENV = {
    GIT_OPTIONAL_LOCKS: '0',
    // A replace ref would show other content than the commit has everywhere else.
    GIT_NO_REPLACE_OBJECTS: '1',
    LC_ALL: 'C',
};
/** Runs git in one folder. */
class Git {
    runner;
    cwd;
    env;
    constructor(runner, cwd, env = (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutGitHookVariables */ .L)()) {
        this.runner = runner;
        this.cwd = cwd;
        this.env = env;
    }
    /** Leaves the exit status to the caller. */
    async attempt(args, options = {}) {
        const config = [...CONFIG, ...(options.config ?? [])].flatMap((setting) => ['-c', setting]);
        const env = { ...this.env, ...ENV, ...options.env };
        try {
            const { cwd } = this;
            return await this.runner.runProgram({
                program: 'git',
                args: [...config, ...args],
                cwd,
                env,
                input: options.input,
            });
        }
        catch (cause) {
            const message = `git could not run (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause)}). Install git, and put it on PATH.`;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ClaimcheckError */ .Fy('git', message, { cause });
        }
    }
    /** What git printed. Any exit status but 0 is an error. */
    async run(args, options) {
        const result = await this.attempt(args, options);
        if (result.exitCode !== 0)
            throw gitFailure(args, result);
        return result.stdout;
    }
    /** The one line that git printed, such as an id. */
    async value(args, options) {
        return (await this.run(args, options)).trim();
    }
    async lines(args, options) {
        return linesOf(await this.run(args, options));
    }
}
function linesOf(output) {
    return output === '' ? [] : output.replace(/\n$/, '').split('\n');
}
/** What git said, fit for a message: short, and without a password from a URL. */
function complaintOf({ stderr, exitCode }) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(stderr.trim(), 2000).replace(/:\/\/[^/@\s]+@/g, '://') || `exit status ${String(exitCode)}`;
}
function gitFailure(args, result) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ClaimcheckError */ .Fy('git', `git ${args[0] ?? ''} failed: ${complaintOf(result)}`);
}


/***/ }),

/***/ 4853:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   Rb: () => (/* binding */ Objects),
/* harmony export */   TR: () => (/* binding */ isSameEntry),
/* harmony export */   g: () => (/* binding */ MODE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8115);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8248);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9050);




const MODE = {
    file: '100644',
    program: '100755',
    link: '120000',
    folder: '040000',
    gitlink: '160000',
};
/** Git prints mode 000000 for a side on which the path does not exist. */
function entryOf(mode = '000000', id = '') {
    return mode === '000000' ? null : { mode, id };
}
function isSameEntry(a, b) {
    return a?.id === b?.id && a?.mode === b?.mode;
}
/** Reads a repository's object store, and never writes to it. */
class Objects {
    git;
    /** Objects never change, so a listing is good for as long as this lives. */
    listings = new Map();
    constructor(git) {
        this.git = git;
    }
    /** The id of the commit or tree that `revision` names, if the repository has it. */
    async resolve(revision, type) {
        const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{${type}}`];
        const { exitCode, stdout } = await this.git.attempt(args);
        return exitCode === 0 ? stdout.trim() : undefined;
    }
    async commitOf(revision) {
        const commit = await this.resolve(revision, 'commit');
        if (commit !== undefined)
            return commit;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ClaimcheckError */ .Fy('usage', `"${revision}" names no commit here. Check its spelling, or fetch it.`);
    }
    /** Lists these folders (`''` or `a/b/`) of a commit, with at most one process. An absent folder is empty. */
    async folders(commit, folders) {
        const key = (folder) => `${commit}:${folder}`;
        const unread = [...new Set(folders)].filter((folder) => !this.listings.has(key(folder)));
        if (unread.length > 0) {
            const named = unread.map((folder) => `./${folder}`);
            const args = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .fitInArguments */ .rF)(named) ? ['-t', commit, '--', ...named] : ['-t', '-r', commit];
            const found = new Map(unread.map((folder) => [folder, new Map()]));
            for (const [path, entry] of await this.list(args))
                found.get((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path))?.set(path, entry);
            for (const [folder, listing] of found)
                this.listings.set(key(folder), listing);
        }
        return (folder) => this.listings.get(key(folder)) ?? new Map();
    }
    /** Every file of a commit or tree. */
    async files(treeish) {
        return new Map(await this.list(['-r', treeish]));
    }
    async differences(from, to) {
        const args = [
            'diff-tree',
            '-r',
            '--no-renames',
            '--no-abbrev',
            '--ignore-submodules=none',
            from,
            to,
            '--',
        ];
        return new Map((await this.git.lines(args)).map((line) => {
            const tab = line.indexOf('\t');
            const [modeBefore, modeAfter, idBefore, idAfter] = line.slice(1, tab).split(' ');
            const difference = { before: entryOf(modeBefore, idBefore), after: entryOf(modeAfter, idAfter) };
            return [(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .unquotePath */ .Pf)(line.slice(tab + 1)), difference];
        }));
    }
    /** The text of blobs, by the caller's names for them. A blob that the store lacks is left out. */
    async texts(ids, maxBytes) {
        if (ids.size === 0)
            return new Map();
        const input = (wanted) => [...wanted].map((id) => `${id}\n`).join('');
        const facts = await this.git.lines(['cat-file', '--batch-check=%(objecttype) %(objectsize)'], {
            input: input(ids.values()),
        });
        const present = [...ids].filter(([name], index) => {
            const [type, size] = facts[index]?.split(' ') ?? [];
            if (type !== 'blob' || Number(size) <= maxBytes)
                return type === 'blob';
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ClaimcheckError */ .Fy('git', `${name} is larger than the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .mebibytes */ .j)(maxBytes)}.`);
        });
        // Sizes are in bytes and the runner gives text, so a marker that no blob can hold divides them.
        const marker = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        const printed = await this.git.run(['cat-file', `--batch=${marker}`], {
            input: input(present.map(([, id]) => id)),
        });
        const texts = printed.split(`${marker}\n`).slice(1);
        return new Map(present.map(([name], index) => [name, (texts[index] ?? '').slice(0, -1).replace(/^\ufeff/, '')]));
    }
    async list(args) {
        return (await this.git.lines(['ls-tree', '--full-tree', ...args])).map((line) => {
            const tab = line.indexOf('\t');
            const entry = { mode: line.slice(0, 6), id: line.slice(line.indexOf(' ', 7) + 1, tab) };
            return [(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .unquotePath */ .Pf)(line.slice(tab + 1)), entry];
        });
    }
}


/***/ }),

/***/ 9050:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  M6: () => (/* binding */ bytesOfPath),
  rF: () => (/* binding */ fitInArguments),
  yS: () => (/* binding */ folderOf),
  Jo: () => (/* binding */ isUnder),
  FC: () => (/* binding */ onDisk),
  nP: () => (/* binding */ pathFromBytes),
  Gi: () => (/* binding */ quotedLines),
  Pf: () => (/* binding */ unquotePath)
});

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");
;// CONCATENATED MODULE: ./lib/git/paths.ts
// Paths as git has them: relative, with forward slashes, and any bytes at all.
//
// A runner carries only text, so git is asked to C-quote its paths. In memory, a name that is not UTF-8 has
// each high byte moved to U+F780..U+F7FF. That loses nothing and is valid in JSON.

const MOVED_BYTES = /[\uf780-\uf7ff]/;
const MOVED_BY = 0xf700;
const ESCAPES = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };
/** Stays well under the shortest command line that a system allows, which is Windows's 32,767. */
const MAX_ARGUMENT_CHARACTERS = 16_000;
function pathFromBytes(bytes) {
    const text = bytes.toString();
    if ((0,external_node_buffer_namespaceObject.isUtf8)(bytes) && !MOVED_BYTES.test(text))
        return text;
    const raw = bytes.toString('latin1');
    if (!raw.includes('/')) {
        return raw.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(byte.charCodeAt(0) + MOVED_BY));
    }
    return raw
        .split('/')
        .map((name) => pathFromBytes(Buffer.from(name, 'latin1')))
        .join('/');
}
function bytesOfPath(path) {
    if (!MOVED_BYTES.test(path))
        return Buffer.from(path);
    // Latin-1 keeps the low byte of each character, which undoes the move.
    const parts = path.split(/(\/)/);
    return Buffer.concat(parts.map((part) => Buffer.from(part, MOVED_BYTES.test(part) ? 'latin1' : 'utf8')));
}
/** Where a path is on disk, in a form that node:fs takes. */
function onDisk(top, path) {
    return MOVED_BYTES.test(path)
        ? Buffer.concat([Buffer.from(`${top}/`), bytesOfPath(path)])
        : `${top}/${path}`;
}
function unquotePath(printed) {
    if (!printed.startsWith('"'))
        return printed;
    const raw = printed
        .slice(1, -1)
        .replace(/\\([0-7]{3}|.)/g, (_, escape) => escape.length === 3 ? String.fromCharCode(parseInt(escape, 8)) : (ESCAPES[escape] ?? escape));
    return pathFromBytes(Buffer.from(raw, 'latin1'));
}
/** Paths as lines for a command's `--stdin` or `--stdin-paths`. */
function quotedLines(paths) {
    const octal = (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
    const quote = (path) => bytesOfPath(path)
        .toString('latin1')
        .replace(/[^\w./-]/g, octal);
    return paths.map((path) => `"${quote(path)}"\n`).join('');
}
/** Whether these paths can be passed as arguments. If not, ask git about the whole tree instead. */
function fitInArguments(paths) {
    const line = paths.join("' '");
    return line.length <= MAX_ARGUMENT_CHARACTERS && !MOVED_BYTES.test(line);
}
/** `a/b/` for `a/b/c` and for `a/b/c/`; `''` for a name at the top. */
function folderOf(path) {
    return path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);
}
/** Whether a path is one of `prefixes`, or lies below one. `src` does not cover `src2`. */
function isUnder(path, prefixes) {
    return prefixes.some((prefix) => path.startsWith(prefix) && (path.length === prefix.length || path[prefix.length] === '/'));
}


/***/ }),

/***/ 1853:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ openRepository),
/* harmony export */   i: () => (/* binding */ layoutFromEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8115);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3973);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(9989);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3593);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(4853);







/** The repository that a folder is in, or null. A repository that git cannot open is an error, never null. */
async function openRepository(folder, runner, layout = {}) {
    const env = { ...(0,_process_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutGitHookVariables */ .L)(), ...layout };
    const hasAbove = (name) => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(folder).some((up) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(up, name)));
    const facts = ['--is-inside-work-tree', '--show-object-format', '--absolute-git-dir', '--show-cdup'];
    const result = await new _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU(runner, folder, env)
        .attempt(['rev-parse', ...facts])
        .catch((error) => {
        // A folder with no repository around it needs no git.
        if (hasAbove('.git'))
            throw error;
        return null;
    });
    if (result === null)
        return null;
    if (result.exitCode !== 0) {
        const isDamaged = hasAbove('.git/objects') && process.env.GIT_CEILING_DIRECTORIES === undefined;
        if (result.stderr.includes('not a git repository (or any') && !isDamaged)
            return null;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ClaimcheckError */ .Fy('git', `git cannot open the repository at ${folder}: ${(0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .complaintOf */ .Nx)(result)}`);
    }
    const [inside, hash, gitDir = '', up = ''] = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(result.stdout);
    const top = inside === 'true' ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, up) : folder;
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU(runner, top, env);
    return {
        top,
        hasWorkingTree: inside === 'true',
        gitDir,
        hash: hash,
        git,
        objects: new _objects_js__WEBPACK_IMPORTED_MODULE_5__/* .Objects */ .Rb(git),
    };
}
/**
 * GIT_DIR with GIT_WORK_TREE is a layout that the user chose. GIT_DIR alone is left over from a hook, and
 * would make git take any folder for the top.
 */
function layoutFromEnvironment() {
    const { GIT_DIR, GIT_WORK_TREE } = process.env;
    return GIT_DIR && GIT_WORK_TREE ? { GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(GIT_DIR), GIT_WORK_TREE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(GIT_WORK_TREE) } : {};
}


/***/ }),

/***/ 2430:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ parseJsonDocument)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8115);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8248);
// The one reader of JSON that people write: comments, trailing commas, and errors that name the line.



/** `name` is how an error names the file. */
function parseJsonDocument(text, name, code) {
    const lineAt = (offset) => text.slice(0, offset).split('\n').length;
    const refuse = (offset, cause) => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ClaimcheckError */ .Fy(code, `${name}:${lineAt(offset)}: ${cause}`);
    };
    const tooDeep = `it is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.jsonDepth} levels deep. Flatten it.`;
    const errors = [];
    let tree;
    try {
        tree = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    }
    catch {
        // The parser recurses, so only a stack overflow gets here.
        refuse(0, tooDeep);
    }
    const [error] = errors;
    if (error) {
        const cause = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(error.error).replace(/\B[A-Z]/g, ' $&');
        const near = JSON.stringify(text.slice(error.offset, error.offset + 20).split(/\r?\n/)[0]);
        refuse(error.offset, `${cause.toLowerCase()} at ${near}. Mend the JSON, and save it as UTF-8.`);
    }
    function valueOf(node, depth) {
        if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.jsonDepth)
            refuse(node.offset, tooDeep);
        const children = node.children ?? [];
        if (node.type === 'array')
            return children.map((child) => valueOf(child, depth + 1));
        if (node.type !== 'object')
            return node.value;
        const members = new Map();
        for (const { children: [key, value] = [], offset } of children) {
            const keyName = String(key?.value);
            // A second "checks" would silently drop the first. npm lets the last win, so its files may too.
            if (members.has(keyName) && !name.endsWith('package.json')) {
                refuse(offset, `"${keyName}" is set twice. Keep one.`);
            }
            members.set(keyName, value && valueOf(value, depth + 1));
        }
        return Object.fromEntries(members);
    }
    function lineOf(path) {
        const node = tree && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(tree, [...path]);
        if (node)
            return lineAt(node.offset);
        return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
    }
    return { value: tree && valueOf(tree, 1), lineOf };
}


/***/ }),

/***/ 2587:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ isWatched),
/* harmony export */   HN: () => (/* binding */ isScriptPath),
/* harmony export */   jq: () => (/* binding */ isForeign),
/* harmony export */   lp: () => (/* binding */ testPathOf),
/* harmony export */   t3: () => (/* binding */ isSettingsPath)
/* harmony export */ });
/** `named` is what the language's runners pick up by default, `possible` what a setting could add. */
const TEST_PATHS = [
    {
        language: 'javascript',
        named: /(?:(?:^|\/)(?:__tests__\/.*|test-[^/]*)|(?:^|[/._-])(?:test|spec))\.[cm]?[jt]sx?$/,
        possible: /(?:(?:^|\/)(?:tests?|specs?|e2e)\/.*|(?:^|[/._-])(?:tests|specs|e2e|cy)|(?:Test|Spec)s?)\.[cm]?[jt]sx?$/,
    },
    {
        language: 'python',
        named: /(?:(?:^|\/)test[^/]*|_test)\.py$/,
        possible: /(?:(?:^|\/)(?:tests?|testing)\/.*|_tests|(?:^|\/)conftest)\.py$/,
    },
    { language: 'go', named: /(?:^|\/)[^_./][^/]*_test\.go$/ },
    { language: 'rust', named: /\.rs$/ },
];
/** Other people's code, and samples that tests read. */
const FOREIGN = /(?:^|\/)(?:node_modules|vendor|site-packages|testdata|fixtures|__fixtures__)\//;
/** Folders that runners pass over, or that people name so that they will. */
const SHELVED = /(?:^|\/)(?:\.[^/]+\/|_*(?:disabled|skip|skipped|ignored|quarantined?)_*\/|_[^/]*\/.*\.go$)/;
const SETTINGS = [
    /(?:^|\/)(?:package\.json|pnpm-workspace\.yaml|\.npmrc|\.yarnrc|bunfig\.toml|\.mocharc[\w.-]*)$/,
    /(?:jest|vite|mocha)[^/]*\.(?:[cm]?[jt]s|json|ya?ml)$|\.config\.(?:[cm]?[jt]s|json)$/,
    /(?:^|\/)(?:pyproject\.toml|\.?pytest\.toml|setup\.cfg|conftest\.py)$|\.ini$/,
    /(?:^|\/)(?:Cargo\.toml|\.cargo\/config(?:\.toml)?|nextest\.toml|go\.(?:mod|work))$/,
];
const SCRIPTS = [
    /\.(?:sh|bash|mk)$|(?:^|\/)(?:GNUm|[Mm])akefile$|(?:^|\/)\.?[Jj]ustfile$/,
    // Only by its folder or its name can a helper script be told from the product, which a check runs too.
    /(?:^|\/)(?:scripts?|tools|tasks|hack|\.?ci)\/(?:.*\/)?[^/.]+(?:\.(?:[^/]*\.)?(?:[cm]?[jt]s|py))?$/,
    /(?:^|[/_-])(?:run|runtests|tests?|checks?|verify|lint|ci|build|noxfile)(?:[_-][^/.]*)?(?:\.(?:[cm]?[jt]s|py))?$/,
];
/** What kind of tests a path can hold. `root` is the project's prefix: the folders above it say nothing. */
function testPathOf(path, root = '') {
    const kind = TEST_PATHS.find(({ named, possible }) => named.test(path) || possible?.test(path));
    if (!kind)
        return undefined;
    const standing = SHELVED.test(path.slice(root.length))
        ? 'shelved'
        : kind.named.test(path)
            ? 'named'
            : 'possible';
    return { language: kind.language, standing };
}
function isForeign(path, root) {
    return path.startsWith(root) && FOREIGN.test(path.slice(root.length));
}
function isSettingsPath(path) {
    return SETTINGS.some((pattern) => pattern.test(path));
}
function isScriptPath(path) {
    return SCRIPTS.some((pattern) => pattern.test(path));
}
/** Whether the findings may need this file's earlier text. They read no other file. */
function isWatched(path) {
    return (/(?:^|\/)claimcheck\.json$/.test(path) || isSettingsPath(path) || isScriptPath(path) || !!testPathOf(path));
}


/***/ }),

/***/ 8248:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS),
/* harmony export */   j: () => (/* binding */ mebibytes)
/* harmony export */ });
const MIB = 1024 * 1024;
/** Input past one of these is refused at once. docs/limits.md lists them for users. */
const LIMITS = {
    policyBytes: MIB,
    evidenceBytes: 16 * MIB,
    evidenceValues: 500_000,
    jsonDepth: 32,
    policyChecks: 256,
    addedChecks: 12,
    commandLength: 4000,
    /** The most that `maxOutputBytes` can be set to. */
    outputBytes: MIB,
    /** What all checks of one run keep together, so that its evidence stays under `evidenceBytes`. */
    runOutputBytes: 4 * MIB,
    /** A file that a `file` check searches, or that discovery and findings read. */
    textFileBytes: 32 * MIB,
    regexMs: 500,
    filesOutsideGit: 100_000,
    bytesOutsideGit: 2048 * MIB,
    /** With more uncommitted paths than this, a run still expires, but the changed paths go unnamed. */
    recordedChanges: 10_000,
    /** The text of uncommitted files that the gate keeps from a turn's start. Files past it raise no finding. */
    baselineCharacters: 8 * MIB,
    /** What an agent writes to a hook, which holds the prompt, and how long it may take to. */
    hookInputBytes: 64 * MIB,
    hookInputMs: 5000,
    /** An agent's transcript, which a hook searches for the worktrees that it added. */
    transcriptBytes: 256 * MIB,
};
function mebibytes(bytes) {
    return `${bytes / MIB} MiB`;
}


/***/ }),

/***/ 1200:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  EJ: () => (/* binding */ appendChecks),
  hN: () => (/* binding */ needsOf),
  Y: () => (/* binding */ withNeeds)
});

// EXTERNAL MODULE: ./lib/text.ts
var lib_text = __nccwpck_require__(8099);
// EXTERNAL MODULE: ./lib/errors.ts
var errors = __nccwpck_require__(8115);
// EXTERNAL MODULE: ./lib/validate.ts
var validate = __nccwpck_require__(862);
// EXTERNAL MODULE: ./lib/plan/schema.ts
var schema = __nccwpck_require__(685);
;// CONCATENATED MODULE: ./lib/plan/check.ts




/** The first field of each kind is the one that tells the kind. */
const FIELDS = {
    command: ['command', 'timeoutMs', 'expectExitCode', 'cwd', 'needs', 'inputs', 'allowNoTests'],
    file: ['path', 'contains', 'regex'],
    manual: ['requirement'],
};
const KINDS = Object.keys(FIELDS);
/** Turns what someone wrote, an object or a plain command, into a check with nothing left out. */
function readCheck(value, refuse) {
    const written = (0,validate/* validate */.tf)(schema/* checkSchema */._U, typeof value === 'string' ? { command: value } : value, refuse);
    const kind = written.kind ?? KINDS.find((some) => written[FIELDS[some][0]] !== undefined);
    if (kind === undefined)
        return refuse([], 'needs a "command", a "path" or a "requirement"');
    const [main] = FIELDS[kind];
    const subject = (written[main] ?? (kind === 'manual' ? written.title : undefined));
    if (subject === undefined)
        return refuse([main], 'is missing');
    // Silently dropping `contains` from a command would prove less than its author believes.
    const foreign = KINDS.filter((other) => other !== kind).flatMap((other) => FIELDS[other]);
    const stray = foreign.find((field) => written[field] !== undefined);
    if (stray)
        refuse([stray], `does not belong in a ${kind} check. Remove it, or make it a check of its own`);
    if (written.regex)
        assertRegex(written.contains, refuse);
    const { id, title, required = true, cwd, ...rest } = written;
    const check = {
        id: id ?? slugOf(subject),
        kind,
        title: title ?? (0,lib_text/* clipped */.cz)(titleOf(kind, subject, written.contains), 300),
        required,
        ...rest,
        ...(cwd !== undefined && cwd !== '.' && { cwd }),
        [main]: subject,
    };
    return { check: check, hasOwnId: id !== undefined };
}
function assertRegex(pattern, refuse) {
    if (pattern === undefined)
        refuse(['regex'], 'needs a pattern in "contains"');
    try {
        new RegExp(pattern);
    }
    catch (error) {
        refuse(['contains'], `is not a regular expression (${(0,errors/* messageOf */.bD)(error)})`);
    }
}
function titleOf(kind, subject, contains) {
    if (kind !== 'file')
        return subject;
    return contains === undefined ? `${subject} exists` : `${subject} contains ${contains}`;
}
function slugOf(subject) {
    const words = subject.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['check'];
    return words.slice(0, 4).join('-').slice(0, 40).toWellFormed();
}

// EXTERNAL MODULE: ./lib/plan/definition.ts
var definition = __nccwpck_require__(1103);
;// CONCATENATED MODULE: ./lib/plan/check-list.ts
// A list of checks: unique ids, nothing twice, and an order in which they can run.



/** Reads written checks onto the end of `existing`, which can gain from them but never lose. */
function appendChecks(existing, written, refuse) {
    const read = written.map((value, index) => readCheck(value, (path, problem) => refuse([index, ...path], problem)));
    const ownIds = read.map(({ check, hasOwnId }) => (hasOwnId ? check.id : undefined));
    const checks = existing.map((check) => ({ ...check }));
    /** The id that each written id ended up with. */
    const finalIds = new Map();
    const appended = new Map();
    for (const [index, { check, hasOwnId }] of read.entries()) {
        if (hasOwnId && ownIds.indexOf(check.id) < index)
            refuse([index, 'id'], `repeats "${check.id}". Give each check its own`);
        const twin = checks.find((other, at) => isRepeat(check, other, at < existing.length));
        const isTaken = (id) => checks.some((other) => other.id === id) || (!hasOwnId && ownIds.includes(id));
        const id = twin?.id ?? freeId(check.id, isTaken);
        if (hasOwnId)
            finalIds.set(check.id, id);
        if (twin) {
            twin.required ||= check.required;
        }
        else {
            const renamed = { ...check, id };
            checks.push(renamed);
            appended.set(renamed, index);
        }
    }
    for (const [check, index] of appended) {
        if (check.kind !== 'command' || !check.needs)
            continue;
        check.needs = check.needs.map((id) => finalIds.get(id) ?? id);
        const runnable = checks.filter(({ kind }) => kind !== 'manual').map(({ id }) => id);
        const unknown = check.needs.find((id) => !runnable.includes(id));
        if (unknown)
            refuse([index, 'needs'], `names "${unknown}", which is no command or file check. The ids are ${(0,lib_text/* listed */.KE)(runnable)}`);
    }
    for (const [check, index] of appended) {
        if (withNeeds(checks, needsOf(check)).has(check.id))
            refuse([index, 'needs'], `leads back to "${check.id}". Break the circle`);
    }
    return checks;
}
/** An added check that does what the policy's does is that check, and the policy's terms hold. */
function isRepeat(check, other, isPolicys) {
    if (isPolicys && needsOf(check).length === 0)
        return (0,definition/* actionOf */.q)(check) === (0,definition/* actionOf */.q)(other);
    return (0,definition/* definitionOf */.F)(check) === (0,definition/* definitionOf */.F)(other);
}
function freeId(wanted, isTaken) {
    let id = wanted;
    for (let number = 2; isTaken(id); number++)
        id = `${wanted}-${number}`;
    return id;
}
function needsOf(check) {
    return (check.kind === 'command' && check.needs) || [];
}
/** These ids, and those of all that they need, however indirectly. */
function withNeeds(checks, ids) {
    const byId = new Map(checks.map((check) => [check.id, check]));
    const reached = new Set(ids);
    for (const id of reached) {
        const check = byId.get(id);
        for (const needed of check ? needsOf(check) : [])
            reached.add(needed);
    }
    return reached;
}


/***/ }),

/***/ 1092:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ POLICY_FILE),
/* harmony export */   a: () => (/* binding */ DEFAULT_SETTINGS)
/* harmony export */ });
const POLICY_FILE = 'claimcheck.json';
const DEFAULT_SETTINGS = {
    gate: { mode: 'warn', maxNudgesPerSession: 3, requireGateAfterWrite: true },
    maxOutputBytes: 16_384,
    evidenceDir: '.dsh/claimcheck',
    autoDiscover: true,
    commandTimeoutMs: 600_000,
    concurrency: 1,
    ignorePaths: ['.dsh-meow'],
    protectedPaths: [],
    signers: [],
    language: 'en',
};


/***/ }),

/***/ 1103:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ definitionOf),
/* harmony export */   q: () => (/* binding */ actionOf)
/* harmony export */ });
/** What a check does. Two checks with one action run once. */
function actionOf(check) {
    switch (check.kind) {
        case 'command':
            return JSON.stringify([
                check.kind,
                usualSpelling(check.command),
                check.cwd ?? '',
                check.expectExitCode ?? 0,
            ]);
        case 'file':
            return JSON.stringify([check.kind, check.path, check.contains ?? '', check.regex ?? false]);
        case 'manual':
            return JSON.stringify([check.kind, check.requirement]);
    }
}
/** What a check does, and the terms on which it passes. Evidence meets a check that has the same definition. */
function definitionOf(check) {
    if (check.kind !== 'command')
        return actionOf(check);
    const { needs = [], inputs = [], allowNoTests = false } = check;
    return actionOf(check) + JSON.stringify([needs.toSorted(), inputs.toSorted(), allowNoTests]);
}
function usualSpelling(command) {
    // Spacing can matter inside quotes, after a backslash and across lines.
    const spaced = /['"\\\n]/.test(command) ? command : command.replace(/[ \t]+/g, ' ');
    // Bun is absent because `bun test` is its own runner, not the script.
    return spaced
        .replace(/^(npm|pnpm) run-script /, '$1 run ')
        .replace(/^(npm|pnpm) (?:test|tst|t)(?= |$)/, '$1 run test')
        .replace(/^(pnpm|yarn) (test|typecheck|lint|build)(?= |$)/, '$1 run $2');
}


/***/ }),

/***/ 997:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  J: () => (/* binding */ invocationsIn)
});

;// CONCATENATED MODULE: ./node_modules/unbash/dist/traversal.js
function forEachChild(node, callback) {
    switch (node.type) {
        case "Script":
        case "CompoundList":
        case "AndOr":
            for (const command of node.commands)
                callback(command);
            return;
        case "Statement":
            callback(node.command);
            return;
        case "Command":
            for (const child of node.prefix)
                callback(child);
            if (node.name)
                callback(node.name);
            for (const child of node.suffix)
                callback(child);
            return;
        case "Pipeline":
            for (const prefix of node.prefixes)
                callback(prefix);
            for (const command of node.commands)
                callback(command);
            return;
        case "Redirected":
            callback(node.command);
            for (const redirect of node.redirects)
                callback(redirect);
            return;
        case "If":
            callback(node.clause);
            callback(node.then);
            for (const branch of node.elif)
                callback(branch);
            if (node.else)
                callback(node.else);
            return;
        case "Elif":
            callback(node.clause);
            callback(node.then);
            return;
        case "For":
        case "Select":
            callback(node.name);
            if (node.wordlist)
                for (const word of node.wordlist)
                    callback(word);
            callback(node.body);
            return;
        case "While":
            callback(node.clause);
            callback(node.body);
            return;
        case "Function":
        case "Coproc":
            if (node.name)
                callback(node.name);
            callback(node.body);
            return;
        case "Subshell":
        case "BraceGroup":
            callback(node.body);
            return;
        case "Case":
            callback(node.word);
            for (const item of node.items)
                callback(item);
            return;
        case "CaseItem":
            for (const pattern of node.pattern)
                callback(pattern);
            callback(node.body);
            return;
        case "ArithmeticFor": {
            const initialize = node.initialize;
            if (initialize)
                callback(initialize);
            const test = node.test;
            if (test)
                callback(test);
            const update = node.update;
            if (update)
                callback(update);
            callback(node.body);
            return;
        }
        case "Word":
        case "Glob":
        case "ArithmeticWord":
        case "HereDocBody":
        case "BraceExpansion":
        case "ExtendedGlob": {
            const parts = node.parts;
            if (parts)
                for (const part of parts)
                    callback(part);
            return;
        }
        case "DoubleQuoted":
        case "LocaleString":
            for (const part of node.parts)
                callback(part);
            return;
        case "ParameterExpansion":
            if (node.index)
                callback(node.index);
            if (node.operation)
                callback(node.operation);
            return;
        case "Default":
        case "Remove":
        case "Transform":
            callback(node.operand);
            return;
        case "CaseModification":
            if (node.operand)
                callback(node.operand);
            return;
        case "Replace":
            callback(node.pattern);
            callback(node.replacement);
            return;
        case "Slice":
            callback(node.offset);
            if (node.length)
                callback(node.length);
            return;
        case "Assignment": {
            const index = node.index;
            if (index)
                callback(index);
            callback(node.value);
            return;
        }
        case "ArrayValue":
            for (const element of node.elements)
                callback(element);
            return;
        case "Redirect":
        case "HereString":
            if (node.descriptor)
                callback(node.descriptor);
            if (node.target)
                callback(node.target);
            return;
        case "HereDoc":
            if (node.descriptor)
                callback(node.descriptor);
            if (node.delimiter)
                callback(node.delimiter);
            callback(node.body);
            return;
        case "CommandExpansion":
        case "ProcessSubstitution":
        case "ArithmeticCommandExpansion": {
            const script = node.script;
            if (script)
                callback(script);
            return;
        }
        case "ArithmeticExpansion":
        case "ArithmeticCommand":
        case "ArithmeticGroup":
        case "TestCommand":
        case "TestGroup": {
            const expression = node.expression;
            if (expression)
                callback(expression);
            return;
        }
        case "ArithmeticBinary":
        case "TestBinary":
            callback(node.left);
            callback(node.right);
            return;
        case "ArithmeticUnary":
        case "TestUnary":
            callback(node.operand);
            return;
        case "ArithmeticTernary":
            callback(node.test);
            callback(node.consequent);
            callback(node.alternate);
            return;
        case "TestLogical":
            for (const operand of node.operands)
                callback(operand);
            return;
        case "TestNot":
            for (const negation of node.negations)
                callback(negation);
            callback(node.operand);
            return;
        case "Literal":
        case "SingleQuoted":
        case "AnsiCQuoted":
        case "SimpleExpansion":
        case "Names":
        case "Unknown":
        case "FileDescriptor":
        case "FileDescriptorVariable":
        case "HereDocDelimiter":
        case "Time":
        case "Negation":
            return;
        default: {
            const exhaustive = node;
            throw new TypeError(`Unexpected syntax node: ${exhaustive}`);
        }
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
    return code >= 48 && code <= 55;
}
function isHex(code) {
    return (code >= 48 && code <= 57) || (code >= 65 && code <= 70) || (code >= 97 && code <= 102);
}
// Past U+10FFFF Bash extends UTF-8 to 4- to 6-byte forms up to 0x7FFFFFFF, and writes nothing beyond.
// None of those bytes is UTF-8, so each becomes U+FFFD.
function unicodeEscape(point) {
    if (point <= 0x10ffff)
        return String.fromCodePoint(point);
    if (point > 0x7fffffff)
        return "";
    return "\uFFFD".repeat(point < 0x200000 ? 4 : point < 0x4000000 ? 5 : 6);
}
// ignoreBOM keeps a leading EF BB BF as U+FEFF instead of stripping it from each run.
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
// Bash writes \xHH and \NNN as raw bytes, so a run of them is decoded as UTF-8.
// A byte outside a well-formed sequence has no character and becomes U+FFFD.
function decodeBytes(bytes) {
    return utf8.decode(new Uint8Array(bytes));
}
// Reads a \xHH or \NNN escape at pos, which Bash treats as a single byte.
function readByteEscape(source, pos, limit) {
    if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
        return undefined;
    const escaped = source.charCodeAt(pos + 1);
    const digitsStart = pos + 2;
    let end = digitsStart;
    if (escaped === 120) {
        // `\x{` takes any number of hex digits and an optional `}`, keeping the low byte.
        if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
            end++;
            while (end < limit && isHex(source.charCodeAt(end)))
                end++;
            const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
            return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
        }
        while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
            end++;
        if (end === digitsStart)
            return undefined;
        return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
    }
    if (!isOctal(escaped))
        return undefined;
    while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
        end++;
    return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 0xff, end };
}
function decodeAnsiCQuoted(source, start, limit) {
    let pos = start;
    let value = "";
    let bytes = [];
    // Bash ends the string at the first NUL an escape produces; scanning still runs to the closing quote.
    let nul = -1;
    while (pos < limit && source.charCodeAt(pos) !== 39) {
        const escapeStart = pos;
        const byte = readByteEscape(source, pos, limit);
        // ASCII bytes end a run like other text, so escapes such as \033 never pay for a decoder call.
        if (byte && byte.value >= 0x80) {
            bytes.push(byte.value);
            pos = byte.end;
            continue;
        }
        if (bytes.length > 0) {
            value += decodeBytes(bytes);
            bytes = [];
        }
        if (byte) {
            if (byte.value === 0 && nul === -1)
                nul = value.length;
            value += String.fromCharCode(byte.value);
            pos = byte.end;
            continue;
        }
        if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
            const runStart = pos;
            while (pos < limit) {
                const code = source.charCodeAt(pos);
                // A backslash at the end of input has nothing to escape; consume it as a
                // literal so the loop always advances.
                if (code === 39 || (code === 92 && pos + 1 < limit))
                    break;
                pos++;
            }
            value += source.slice(runStart, pos);
            continue;
        }
        pos++;
        const escaped = source[pos++];
        switch (escaped) {
            case "a":
                value += "\x07";
                break;
            case "b":
                value += "\b";
                break;
            case "e":
            case "E":
                value += "\x1B";
                break;
            case "f":
                value += "\f";
                break;
            case "n":
                value += "\n";
                break;
            case "r":
                value += "\r";
                break;
            case "t":
                value += "\t";
                break;
            case "v":
                value += "\v";
                break;
            case "\\":
                value += "\\";
                break;
            case "'":
                value += "'";
                break;
            case '"':
                value += '"';
                break;
            case "?":
                value += "?";
                break;
            case "\n":
                break;
            case "c": {
                // The closing quote (or end of input) is not an operand: \c stays literal.
                const code = pos < limit ? source.charCodeAt(pos) : 39;
                if (code === 39) {
                    value += source.slice(escapeStart, pos);
                    break;
                }
                pos++;
                if (code === 92) {
                    // Bash writes a backslash operand as the pair \c\\; a lone backslash
                    // still decodes and leaves the character it escaped as a literal.
                    const pair = pos < limit && source.charCodeAt(pos) === 92;
                    if (pair)
                        pos++;
                    value += "\x1c";
                    if (!pair && pos < limit) {
                        value += source[pos];
                        pos++;
                    }
                    break;
                }
                const control = code === 63 ? 127 : code & 31;
                // Bash applies \c to the operand's first UTF-8 byte, which equals the code unit only for ASCII.
                if (control === 0 && code < 128 && nul === -1)
                    nul = value.length;
                value += String.fromCharCode(control);
                break;
            }
            case "u":
            case "U": {
                const digitsStart = pos;
                const maxDigits = escaped === "u" ? 4 : 8;
                while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
                    pos++;
                if (pos === digitsStart) {
                    value += `\\${escaped}`;
                    break;
                }
                const point = Number.parseInt(source.slice(digitsStart, pos), 16);
                if (point === 0 && nul === -1)
                    nul = value.length;
                value += unicodeEscape(point);
                break;
            }
            default:
                value += `\\${escaped}`;
                break;
        }
    }
    if (bytes.length > 0)
        value += decodeBytes(bytes);
    if (nul !== -1)
        value = value.slice(0, nul);
    const closed = pos < limit;
    if (closed)
        pos++;
    return { value, end: pos, closed };
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/expansion.js
// The window is held only until the script resolves; a part constructed without one has no script.
class ScriptExpansionImpl {
    static _resolveScript;
    type;
    pos;
    end;
    text;
    #window;
    #script = undefined;
    constructor(type, pos, end, text, window) {
        this.type = type;
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#window = window;
    }
    get script() {
        const window = this.#window;
        if (window !== undefined) {
            const script = ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
            if (window.context === undefined)
                script.source = window.source;
            this.script = script;
        }
        return this.#script;
    }
    set script(script) {
        this.#script = script;
        this.#window = undefined;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
    }
}
class ProcessSubstitutionImpl extends ScriptExpansionImpl {
    operator;
    constructor(pos, end, text, operator, window) {
        super("ProcessSubstitution", pos, end, text, window);
        this.operator = operator;
    }
    toJSON() {
        return {
            type: this.type,
            pos: this.pos,
            end: this.end,
            text: this.text,
            operator: this.operator,
            script: this.script,
        };
    }
}
class ArithmeticExpansionImpl {
    static _resolveExpression;
    type = "ArithmeticExpansion";
    pos;
    end;
    text;
    #window;
    #expression = undefined;
    constructor(pos, end, text, window) {
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#window = window;
    }
    get expression() {
        const window = this.#window;
        if (window !== undefined) {
            this.expression = ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
        }
        return this.#expression;
    }
    set expression(expression) {
        this.#expression = expression;
        this.#window = undefined;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/limits.js
const MAX_SYNTAX_NESTING = 256;

;// CONCATENATED MODULE: ./node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
    let s = "";
    for (const c of parts)
        s += c.type === "Literal" ? c.value : c.text;
    return s;
}
function unescapeBareValue(text) {
    const first = text.indexOf("\\");
    if (first === -1)
        return text;
    let s = "";
    let start = 0;
    for (let i = first; i < text.length; i++) {
        if (text.charCodeAt(i) !== 92)
            continue;
        s += text.slice(start, i);
        i++;
        if (i >= text.length) {
            s += "\\";
            start = i;
            break;
        }
        if (text.charCodeAt(i) !== 10)
            s += text[i];
        start = i + 1;
    }
    return s + text.slice(start);
}
function continuedExpansionValue(text) {
    let pos = 1;
    while (text[pos] === "\\" && text[pos + 1] === "\n")
        pos += 2;
    return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
    let value = "";
    for (const part of parts) {
        switch (part.type) {
            case "Literal":
            case "Glob":
            case "SingleQuoted":
            case "AnsiCQuoted":
                value += part.value;
                break;
            case "DoubleQuoted":
            case "LocaleString":
                value += dequoteValue(part.parts);
                break;
            case "CommandExpansion":
                value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
                break;
            case "ExtendedGlob":
                value += continuedExpansionValue(part.text);
                break;
            default:
                value += part.text;
                break;
        }
    }
    return value;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/word.js

class WordImpl {
    type = "Word";
    text;
    pos;
    end;
    #source;
    #resolver;
    #depth;
    #parts;
    #value = null;
    constructor(text, pos, end, source, resolver, depth = 0) {
        this.text = text;
        this.pos = pos;
        this.end = end;
        this.#source = source;
        this.#resolver = resolver;
        this.#depth = depth;
        this.#parts = resolver === undefined ? undefined : null;
    }
    get value() {
        if (this.#value === null) {
            const parts = this.#source === undefined && this.#parts === null ? undefined : this.parts;
            this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
        }
        return this.#value;
    }
    get parts() {
        if (this.#parts === null) {
            this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? undefined;
        }
        return this.#parts;
    }
    set parts(v) {
        this.#parts = v ?? undefined;
    }
    toJSON() {
        return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/substitution-context.js
// A nested script shares its parent's boundary caches, allocated on first use.
function createSubstitutionContext(parent) {
    const boundaries = parent === undefined ? undefined : substitutionBoundaries(parent);
    const failures = parent === undefined ? undefined : substitutionFailures(parent);
    return { boundaries, failures, wordParts: undefined, embeddedParts: undefined, arrayParts: undefined };
}
function substitutionBoundaries(context) {
    return context.boundaries ?? (context.boundaries = new Map());
}
function substitutionFailures(context) {
    return context.failures ?? (context.failures = new Map());
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/chars.js
const CH_TAB = 9;
const CH_NL = 10;
const CH_SPACE = 32;
const CH_BANG = 33;
const CH_DQUOTE = 34;
const CH_HASH = 35;
const CH_DOLLAR = 36;
const CH_PERCENT = 37;
const CH_AMP = 38;
const CH_SQUOTE = 39;
const CH_LPAREN = 40;
const CH_RPAREN = 41;
const CH_STAR = 42;
const CH_PLUS = 43;
const CH_COMMA = 44;
const CH_DASH = 45;
const CH_DOT = 46;
const CH_SLASH = 47;
const CH_0 = 48;
const CH_9 = 57;
const CH_COLON = 58;
const CH_SEMI = 59;
const CH_LT = 60;
const CH_EQ = 61;
const CH_GT = 62;
const CH_QUESTION = 63;
const CH_AT = 64;
const CH_A = 65;
const CH_Z = 90;
const CH_LBRACKET = 91;
const CH_BACKSLASH = 92;
const CH_RBRACKET = 93;
const CH_CARET = 94;
const CH_UNDERSCORE = 95;
const CH_BACKTICK = 96;
const CH_a = 97;
const CH_z = 122;
const CH_LBRACE = 123;
const CH_PIPE = 124;
const CH_RBRACE = 125;
const CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
    while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
        pos += 2;
    return pos;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/glob.js


function hasGlobCharacters(text) {
    return /[*?[]/.test(text);
}
const bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
// Bracket extents follow Bash's matcher (lib/glob/sm_loop.c, BRACKMATCH and PARSE_SUBBRACKET on
// the path where no member matches): `[:name:]` and `[=c=]` end at the first `:]` or `=]` unless a
// raw `]` comes first, `[.sym.]` ends at the first `.]` even past a `]`, a class or equivalence
// never starts a range, and a `-` range end consumes one member, be it an escape, a plain `[` or a
// collating symbol (also behind an escaped `[`). Quoted and expanded parts are single opaque
// members; Bash additionally lets quoted `]`, `:`, `=`, `.` and `[` take part in symbol and range
// scanning after re-escaping them, which this scan leaves out.
function bracketEnds(source, start, end, parts, offset) {
    let close = end - 1;
    while (close > start && source.charCodeAt(close) !== CH_RBRACKET)
        close--;
    if (close === start)
        return null;
    // Tokens: each special character, and runs of plain members (continuations vanish, quoted or
    // expanded parts are plain). Only specials change an extent, so a run acts as one member except
    // as a range end, which consumes just its first member.
    const positions = [];
    const kinds = [];
    const members = [];
    let partIndex = 0;
    let symbols = false;
    for (let pos = start; pos < end; pos++) {
        while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
            partIndex++;
        const part = parts?.[partIndex];
        const tokenPos = pos;
        let kind = 0;
        if (part && part.pos <= pos + offset && part.type !== "Literal") {
            pos = part.end - offset - 1;
        }
        else {
            kind = source.charCodeAt(pos);
            if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
                pos++;
                continue;
            }
            if (kind >= 128 || !bracketSyntax[kind])
                kind = 0;
        }
        const last = kinds.length - 1;
        if (kind === 0 && last >= 0 && kinds[last] === 0) {
            members[last]++;
            continue;
        }
        if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
            symbols = true;
        }
        positions.push(tokenPos);
        kinds.push(kind);
        members.push(1);
    }
    const count = kinds.length;
    // PARSE_SUBBRACKET memoized per opener: symbolEnd[t] is the token after the `X]` closing the
    // symbol that `[X` opens at token t, or -1. One right-to-left pass tracks the nearest raw `]`
    // and the nearest `:]`, `=]` and `.]` beyond the opener. Escaped characters are separate tokens,
    // so a `\]` still stops a `:` or `=` scan as it does in Bash.
    let symbolEnd;
    if (symbols) {
        symbolEnd = new Int32Array(count).fill(-1);
        let close = -1;
        let colon = -1;
        let eq = -1;
        let dot = -1;
        for (let i = count - 1; i >= 0; i--) {
            // The scan for the opener at i starts two tokens in, so fold token i + 2 in first.
            const kind = kinds[i + 2];
            if (kind === CH_RBRACKET)
                close = i + 2;
            else if (kinds[i + 3] === CH_RBRACKET) {
                if (kind === CH_COLON)
                    colon = i + 2;
                else if (kind === CH_EQ)
                    eq = i + 2;
                else if (kind === CH_DOT)
                    dot = i + 2;
            }
            if (kinds[i] !== CH_LBRACKET)
                continue;
            const type = kinds[i + 1];
            const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
            if (found !== -1 && (type === CH_DOT || close === -1 || close > found))
                symbolEnd[i] = found + 2;
        }
    }
    const subBracket = (open) => (symbolEnd === undefined ? -1 : symbolEnd[open]);
    // endFrom[t]: the token after the `]` closing a bracket whose next member starts at token t, or
    // -1 when the pattern runs out and the opening `[` stays literal.
    const endFrom = new Int32Array(count + 2).fill(-1);
    const resume = (next, range) => {
        if (next >= count)
            return -1;
        if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
            let last = next + 1;
            if (kinds[last] === CH_BACKSLASH) {
                if (last + 1 >= count)
                    return -1;
                last++;
            }
            let after = last + 1;
            if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
                const symbol = subBracket(last);
                if (symbol !== -1)
                    after = symbol;
            }
            else if (kinds[last] === 0 && members[last] > 1) {
                // The run's later members stay members, and its last one may start the next range.
                return endFrom[last];
            }
            if (after >= count)
                return -1;
            return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
        }
        return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
    };
    for (let t = count - 1; t >= 0; t--) {
        const kind = kinds[t];
        let after = t + 1;
        let range = true;
        if (kind === CH_BACKSLASH) {
            if (t + 1 >= count)
                continue;
            after = t + 2;
        }
        else if (kind === CH_LBRACKET) {
            const type = kinds[t + 1];
            if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
                const symbol = subBracket(t);
                if (symbol !== -1) {
                    after = symbol;
                    range = type === CH_DOT;
                }
            }
        }
        endFrom[t] = resume(after, range);
    }
    const ends = new Map();
    for (let t = 0; t < count; t++) {
        if (kinds[t] !== CH_LBRACKET)
            continue;
        let first = t + 1;
        if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
            first++;
        if (first >= count)
            continue;
        const close = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
        if (close !== -1)
            ends.set(positions[t], positions[close - 1] + 1);
    }
    return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
    while (start < end) {
        while (parts && index < parts.length && parts[index].end <= start + offset)
            index++;
        const part = parts?.[index];
        if (part && part.pos === start + offset && part.end <= end + offset) {
            result.push(part);
            start = part.end - offset;
            index++;
            continue;
        }
        const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
        const text = source.slice(start, stop);
        result.push({ type: "Literal", pos: start + offset, end: stop + offset, text, value: unescapeBareValue(text) });
        start = stop;
    }
    return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
    let result;
    let brackets;
    let partIndex = 0;
    let emittedIndex = 0;
    let literalStart = start;
    for (let pos = start; pos < end; pos++) {
        while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
            partIndex++;
        const part = parts?.[partIndex];
        if (part && part.pos <= pos + offset && part.type !== "Literal") {
            pos = part.end - offset - 1;
            continue;
        }
        const character = source.charCodeAt(pos);
        if (character === CH_BACKSLASH) {
            pos++;
            continue;
        }
        let globEnd;
        if (character === CH_STAR || character === CH_QUESTION) {
            const limit = part ? Math.min(end, part.end - offset) : end;
            // Embedded-word scans can leave extglob operators inside Literal parts.
            const next = skipLineContinuations(source, pos + 1, limit);
            if (next < limit && source.charCodeAt(next) === CH_LPAREN)
                continue;
            globEnd = pos + 1;
            if (character === CH_STAR) {
                while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
                    const next = skipLineContinuations(source, globEnd + 1, limit);
                    if (next < limit && source.charCodeAt(next) === CH_LPAREN)
                        break;
                    globEnd++;
                }
            }
        }
        else if (character === CH_LBRACKET) {
            if (brackets === undefined)
                brackets = bracketEnds(source, pos, end, parts, offset);
            const close = brackets?.get(pos);
            if (close === undefined)
                continue;
            globEnd = close;
        }
        else {
            continue;
        }
        if (!result)
            result = [];
        emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
        const text = source.slice(pos, globEnd);
        let glob;
        if (character === CH_LBRACKET) {
            const interior = [];
            emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
            glob = {
                type: "Glob",
                kind: "bracket",
                pos: pos + offset,
                end: globEnd + offset,
                text,
                value: "[" + wordPartsValue(interior) + "]",
                parts: interior,
            };
        }
        else {
            glob = {
                type: "Glob",
                kind: character === CH_STAR ? "star" : "question",
                pos: pos + offset,
                end: globEnd + offset,
                text,
                value: text,
                parts: undefined,
            };
        }
        result.push(glob);
        literalStart = globEnd;
        pos = globEnd - 1;
    }
    if (!result)
        return parts ?? undefined;
    appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
    return result;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/lexer.js







const Token = {
    Word: 0,
    Assignment: 1,
    Semi: 2,
    Newline: 3,
    Pipe: 4,
    And: 5,
    Or: 6,
    Amp: 7,
    LParen: 8,
    RParen: 9,
    LBrace: 10,
    RBrace: 11,
    Bang: 12,
    If: 13,
    Then: 14,
    Else: 15,
    Elif: 16,
    Fi: 17,
    Do: 18,
    Done: 19,
    For: 20,
    While: 21,
    Until: 22,
    In: 23,
    Case: 24,
    Esac: 25,
    Function: 26,
    DoubleSemi: 27,
    SemiAmp: 28,
    DoubleSemiAmp: 29,
    Select: 30,
    DblLBracket: 31,
    DblRBracket: 32,
    EOF: 33,
    ArithCmd: 34,
    Coproc: 35,
    Redirect: 36,
};
class TokenValue {
    token = Token.EOF;
    // Materialized token value, or null for word tokens whose value has not been
    // requested yet (computed from [pos, end) on demand via the owning lexer).
    _value = "";
    _owner;
    pos = 0;
    end = 0;
    fileDescriptor = undefined;
    variableName = undefined;
    descriptorEnd = 0;
    delimiterQuoted = false;
    content = undefined;
    targetPos = 0;
    targetEnd = 0;
    assignmentOperatorPos = -1;
    // True when `value` is exactly the raw source span [pos, end) — lets consumers
    // reuse the string instead of slicing the source again.
    raw = false;
    // True when a word contains no quoting, escaped characters, or expansions.
    // Backslash-newline continuations preserve keyword eligibility.
    keywordEligible = false;
    constructor(owner = null) {
        this._owner = owner;
    }
    get value() {
        return (this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw)));
    }
    set value(v) {
        this._value = v;
    }
    reset() {
        this.token = Token.EOF;
        this._value = "";
        this.pos = 0;
        this.end = 0;
        this.fileDescriptor = undefined;
        this.variableName = undefined;
        this.descriptorEnd = 0;
        this.delimiterQuoted = false;
        this.content = undefined;
        this.targetPos = 0;
        this.targetEnd = 0;
        this.assignmentOperatorPos = -1;
        this.raw = false;
        this.keywordEligible = false;
    }
    copyFrom(other) {
        this.token = other.token;
        this._value = other._value;
        this.pos = other.pos;
        this.end = other.end;
        this.fileDescriptor = other.fileDescriptor;
        this.variableName = other.variableName;
        this.descriptorEnd = other.descriptorEnd;
        this.delimiterQuoted = other.delimiterQuoted;
        this.content = other.content;
        this.targetPos = other.targetPos;
        this.targetEnd = other.targetEnd;
        this.assignmentOperatorPos = other.assignmentOperatorPos;
        this.raw = other.raw;
        this.keywordEligible = other.keywordEligible;
    }
}
const RESERVED_WORDS = new Map([
    ["if", Token.If],
    ["then", Token.Then],
    ["else", Token.Else],
    ["elif", Token.Elif],
    ["fi", Token.Fi],
    ["do", Token.Do],
    ["done", Token.Done],
    ["for", Token.For],
    ["while", Token.While],
    ["until", Token.Until],
    ["in", Token.In],
    ["case", Token.Case],
    ["esac", Token.Esac],
    ["function", Token.Function],
    ["select", Token.Select],
    ["coproc", Token.Coproc],
    ["!", Token.Bang],
    ["{", Token.LBrace],
    ["}", Token.RBrace],
]);
// `name()` is a syntax error for these; `time`, `[[` and `]]` are matched positionally
// rather than through RESERVED_WORDS, and a name spelled like an assignment reads as a prefix.
function requiresFunctionKeyword(name) {
    return RESERVED_WORDS.has(name) || name === "time" || name === "[[" || name === "]]" || name.includes("=");
}
// Combined character type table — bit 0: metachar, bit 1: word-special
const charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
    while (pos < end) {
        const ch = source.charCodeAt(pos);
        if (ch === CH_SPACE || ch === CH_TAB)
            pos++;
        else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
            pos += 2;
        else
            break;
    }
    return pos;
}
function isMetachar(ch) {
    return ch < 128 && (charType[ch] & 1) !== 0;
}
// Whether the `case` word ending at `pos` can open `case WORD [newlines] in`. It cannot when the word
// goes on, when `;`, `&`, `|`, `)` or a line break takes the subject's place, or when anything but
// `in` follows a plain subject: such a `case` is an argument. Other subjects keep the keyword reading.
function opensCaseStatement(src, pos, end) {
    let p = skipLineContinuations(src, pos, end);
    if (p < end && !isMetachar(src.charCodeAt(p)))
        return false;
    const subject = (p = skipBlanks(src, p, end));
    while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
        p++;
    if (p >= end)
        return true;
    const next = src.charCodeAt(p);
    if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
        return false;
    if (p === subject)
        return next !== CH_NL;
    if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
        return true;
    for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL;)
        p = skipBlanks(src, p + 1, end);
    if (p >= end || src.charCodeAt(p) === CH_HASH)
        return true;
    const after = skipLineContinuations(src, p + 2, end);
    return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
const arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
    CH_TAB,
    CH_NL,
    CH_SPACE,
    CH_BANG,
    CH_PERCENT,
    CH_AMP,
    CH_LPAREN,
    CH_RPAREN,
    CH_STAR,
    CH_PLUS,
    CH_COMMA,
    CH_DASH,
    CH_SLASH,
    CH_COLON,
    CH_LT,
    CH_EQ,
    CH_GT,
    CH_QUESTION,
    CH_CARET,
    CH_PIPE,
]) {
    arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start, end) {
    for (let pos = start; pos < end; pos++) {
        const ch = source.charCodeAt(pos);
        if (ch === CH_BACKSLASH ||
            ch === CH_SQUOTE ||
            ch === CH_DQUOTE ||
            ch === CH_DOLLAR ||
            ch === CH_BACKTICK ||
            ((ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN)) {
            return true;
        }
    }
    return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
    let depth = 0;
    let ternaryDepth = 0;
    for (let i = 0; i < s.length; i++) {
        const c = s.charCodeAt(i);
        if (c === CH_BACKSLASH) {
            i++;
            continue;
        }
        if (c === CH_LBRACE) {
            depth++;
            continue;
        }
        if (c === CH_RBRACE) {
            if (depth > 0)
                depth--;
            continue;
        }
        if (c === CH_SQUOTE) {
            i++;
            while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
                i++;
            continue;
        }
        if (c === CH_DQUOTE) {
            i++;
            while (i < s.length) {
                const quoted = s.charCodeAt(i);
                if (quoted === CH_DQUOTE)
                    break;
                if (quoted === CH_BACKSLASH) {
                    i += 2;
                    continue;
                }
                const nestedEnd = findNestedEnd?.(i, true) ?? i;
                if (nestedEnd > i) {
                    i = nestedEnd;
                    continue;
                }
                i++;
            }
            continue;
        }
        const nestedEnd = findNestedEnd?.(i, false) ?? i;
        if (nestedEnd > i) {
            i = nestedEnd - 1;
            continue;
        }
        if (pairTernaries && depth === 0) {
            if (c === CH_QUESTION) {
                ternaryDepth++;
                continue;
            }
            if (c === CH_COLON && ternaryDepth > 0) {
                ternaryDepth--;
                continue;
            }
        }
        if (c === target && depth === 0)
            return i;
    }
    return -1;
}
// Lookup: identifier chars (a-z, A-Z, 0-9, _) — bit 0: start, bit 1: continue
const isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
    isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
    isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
    isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
const extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
// `=(` opens an array value, not a pattern.
function isExtglobOpen(prefix) {
    return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
const extglobOp = {
    [CH_QUESTION]: "?",
    [CH_AT]: "@",
    [CH_STAR]: "*",
    [CH_PLUS]: "+",
    [CH_BANG]: "!",
};
function isDQChild(p) {
    const t = p.type;
    return (t === "Literal" ||
        t === "SimpleExpansion" ||
        t === "ParameterExpansion" ||
        t === "CommandExpansion" ||
        t === "ArithmeticExpansion");
}
function isAllDigitsRange(src, start, end) {
    for (let i = start; i < end; i++) {
        const c = src.charCodeAt(i);
        if (c < CH_0 || c > CH_9)
            return false;
    }
    return end > start;
}
const ASSIGNMENT_INVALID = -1;
const ASSIGNMENT_NAME_START = 0;
const ASSIGNMENT_NAME = 1;
const ASSIGNMENT_AFTER_INDEX = 2;
const ASSIGNMENT_AFTER_PLUS = 3;
const ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
    const last = head[head.length - 1];
    const first = tail[0];
    let start = 0;
    if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
        head[head.length - 1] = {
            type: "Literal",
            pos: last.pos,
            end: first.end,
            text: last.text + first.text,
            value: last.value + first.value,
        };
        start = 1;
    }
    for (let i = start; i < tail.length; i++)
        head.push(tail[i]);
    return head;
}
function isMatchedAssignment(state) {
    return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
    return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
    let state = initialState;
    for (let i = start; i < end && state >= 0; i++) {
        const c = src.charCodeAt(i);
        if (state >= ASSIGNMENT_INDEX_BASE) {
            if (c === CH_LBRACKET)
                state++;
            else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
                state = ASSIGNMENT_AFTER_INDEX;
        }
        else if (state === ASSIGNMENT_NAME_START) {
            state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
        }
        else if (state === ASSIGNMENT_NAME) {
            if (c < 128 && isIdChar[c] & 2)
                continue;
            if (c === CH_LBRACKET)
                state = ASSIGNMENT_INDEX_BASE + 1;
            else if (c === CH_PLUS)
                state = ASSIGNMENT_AFTER_PLUS;
            else
                state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
        }
        else if (state === ASSIGNMENT_AFTER_INDEX) {
            if (c === CH_PLUS)
                state = ASSIGNMENT_AFTER_PLUS;
            else
                state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
        }
        else {
            state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
        }
    }
    return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
    out.token = token;
    out._value = value;
    out.pos = pos;
    out.end = end;
    out.fileDescriptor = undefined;
    out.variableName = undefined;
    out.descriptorEnd = 0;
    out.delimiterQuoted = false;
    out.content = undefined;
    out.assignmentOperatorPos = -1;
    out.raw = false;
    out.keywordEligible = false;
}
// Word token over [pos, end) whose value materializes on first access.
function setSpanToken(out, token, pos, end, raw) {
    out.token = token;
    out._value = null;
    out.pos = pos;
    out.end = end;
    out.fileDescriptor = undefined;
    out.variableName = undefined;
    out.descriptorEnd = 0;
    out.delimiterQuoted = false;
    out.content = undefined;
    out.assignmentOperatorPos = -1;
    out.raw = raw;
    out.keywordEligible = false;
}
// Positional reserved-word match over src[start, start+len) — no slice. Mirrors
// RESERVED_WORDS; first-char dispatch plus length checks reject fast.
function matchReservedWord(src, start, len) {
    switch (src.charCodeAt(start)) {
        case CH_BANG:
            return len === 1 ? Token.Bang : undefined;
        case CH_LBRACE:
            return len === 1 ? Token.LBrace : undefined;
        case CH_RBRACE:
            return len === 1 ? Token.RBrace : undefined;
        case 0x69 /* i */: {
            if (len !== 2)
                return undefined;
            const c = src.charCodeAt(start + 1);
            return c === 0x66 /* f */ ? Token.If : c === 0x6e /* n */ ? Token.In : undefined;
        }
        case 0x66 /* f */:
            if (len === 2)
                return src.charCodeAt(start + 1) === 0x69 /* i */ ? Token.Fi : undefined;
            if (len === 3)
                return src.startsWith("for", start) ? Token.For : undefined;
            if (len === 8)
                return src.startsWith("function", start) ? Token.Function : undefined;
            return undefined;
        case 0x74 /* t */:
            return len === 4 && src.startsWith("then", start) ? Token.Then : undefined;
        case 0x65 /* e */:
            if (len !== 4)
                return undefined;
            if (src.startsWith("else", start))
                return Token.Else;
            if (src.startsWith("elif", start))
                return Token.Elif;
            if (src.startsWith("esac", start))
                return Token.Esac;
            return undefined;
        case 0x64 /* d */:
            if (len === 2)
                return src.charCodeAt(start + 1) === 0x6f /* o */ ? Token.Do : undefined;
            if (len === 4)
                return src.startsWith("done", start) ? Token.Done : undefined;
            return undefined;
        case 0x63 /* c */:
            if (len === 4)
                return src.startsWith("case", start) ? Token.Case : undefined;
            if (len === 6)
                return src.startsWith("coproc", start) ? Token.Coproc : undefined;
            return undefined;
        case 0x77 /* w */:
            return len === 5 && src.startsWith("while", start) ? Token.While : undefined;
        case 0x75 /* u */:
            return len === 5 && src.startsWith("until", start) ? Token.Until : undefined;
        case 0x73 /* s */:
            return len === 6 && src.startsWith("select", start) ? Token.Select : undefined;
        default:
            return undefined;
    }
}
const LexContext = {
    Normal: 0,
    CommandStart: 1,
    TestMode: 2,
    // After a prefix element: assignments still recognized, reserved words not.
    CommandPrefix: 3,
    // Assignment arguments retain ordinary word boundaries inside subscripts.
    Declaration: 4,
    ArrayElement: 5,
    FunctionName: 6,
    CasePattern: 7,
    // Arguments of eval and let: ordinary words, but `name=(…)` keeps its array value as in Bash.
    EvalArgument: 8,
};
// `${` followed by blank, newline or `|` opens a brace command substitution, not a parameter.
function isBraceCommandOpener(after) {
    return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
class Lexer {
    static _findSubstitutionEnd;
    src;
    srcEnd;
    parenBoundary;
    pos;
    current;
    nextState;
    hasPeek;
    pendingHereDocs;
    substitutionContext;
    _errors = null;
    _buildParts = false;
    // Build processed text while scanning. Off on the normal token path (values
    // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
    // command bodies, and bounded value re-lexes. _buildParts implies it.
    _buildValue = false;
    // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
    // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
    _nestingDepth = 0;
    // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
    // parsed in place against the original source — every position is then absolute, with
    // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
    constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
        this.src = src;
        this.srcEnd = end;
        this.parenBoundary = parenBoundary;
        this.pos = start;
        this.current = new TokenValue(this);
        this.nextState = new TokenValue(this);
        this.hasPeek = false;
        this.pendingHereDocs = null;
        this.substitutionContext = context;
        if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
            const nl = src.indexOf("\n");
            this.pos = nl === -1 ? this.srcEnd : nl + 1;
        }
    }
    getSource() {
        return this.src;
    }
    // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
    fork(start, end, parenBoundary = false) {
        const lexer = new Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
        lexer._nestingDepth = this._nestingDepth;
        return lexer;
    }
    getSubstitutionContext() {
        return this.substitutionContext;
    }
    get errors() {
        return this._errors ?? (this._errors = []);
    }
    // A substitution's script parses lazily, one level below the window it was found in, in
    // place over `inner` at `start`, sharing this scan's substitution boundaries.
    commandExpansion(pos, text, start, inner, parenBoundary = false) {
        const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
        return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
    }
    // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
    // substring of the source: that script parses the decoded body as its own source.
    decodedCommandExpansion(pos, text, inner) {
        const window = this.scriptWindow(inner, 0, inner.length, false, true);
        return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
    }
    processSubstitution(pos, text, operator, inner) {
        const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
        return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
    }
    // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
    scriptWindow(source, start, end, parenBoundary, decoded = false) {
        if (this._nestingDepth > MAX_SYNTAX_NESTING)
            return undefined;
        const context = decoded ? undefined : this.substitutionContext;
        return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context };
    }
    getPos() {
        return this.pos;
    }
    findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
        if (Lexer._findSubstitutionEnd === undefined)
            return -1;
        return Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
    }
    /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
    _tokenValue(pos, end, raw) {
        return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
    }
    // Re-lex [start, end) in value mode to produce the processed word text. Bounded
    // to the span, so every expansion the original scan consumed closes within it.
    // Errors were already reported by the original scan; suppress duplicates.
    wordValueOf(start, end) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedBuildValue = this._buildValue;
        const savedUnbalanced = this._unbalanced;
        const errorCount = this._errors === null ? 0 : this._errors.length;
        this.pos = start;
        this.srcEnd = end;
        this._buildValue = true;
        this.readWordText();
        if (this.pos < end &&
            this._wordAssignmentState !== undefined &&
            this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
            this.pos = start;
            this.readWordText(true);
        }
        const value = this._wordText;
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._buildValue = savedBuildValue;
        this._unbalanced = savedUnbalanced;
        if (this._errors !== null)
            this._errors.length = errorCount;
        return value;
    }
    /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
    findClosingBracket(start, end = this.srcEnd) {
        // A failed search scans to the end and every unclosed subscript at a command position
        // retries it, so answer from the last bracket in the window first.
        const limit = Math.min(end, this.srcEnd);
        let window = this._bracketWindow;
        if (!window || window.limit !== limit) {
            window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
            this._bracketWindow = window;
        }
        if (start > window.last)
            return -1;
        if (window.depth !== this._nestingDepth) {
            window = { limit, depth: this._nestingDepth, last: window.last };
            this._bracketWindow = window;
        }
        if (window.failed?.has(start))
            return -1;
        const unmatched = [];
        const close = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
        if (close === -1) {
            const failed = window.failed ?? (window.failed = new Set());
            for (const starts of unmatched)
                for (const pos of starts)
                    failed.add(pos);
        }
        return close;
    }
    /** Find the closing bracket of `$[ … ]`, which unlike a subscript does not recurse into `${ }`. */
    findClosingArithmeticBracket(start, end = this.srcEnd) {
        const limit = Math.min(end, this.srcEnd);
        let window = this._arithmeticBracketWindow;
        if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
            window = { end: limit, depth: this._nestingDepth, failed: new Set() };
            this._arithmeticBracketWindow = window;
        }
        if (window.failed.has(start))
            return -1;
        return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, undefined, window.failed);
    }
    /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
    findClosingBrace(start, end = this.srcEnd) {
        return this.findClosingShellDelimiter(start, end, CH_RBRACE);
    }
    /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
    findClosingParenthesis(start, end = this.srcEnd) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedUnbalanced = this._unbalanced;
        this.pos = start;
        this.srcEnd = Math.min(end, this.srcEnd);
        this.extractBalanced();
        const close = this._unbalanced ? -1 : this.pos - 1;
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._unbalanced = savedUnbalanced;
        return close;
    }
    /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
    findArithmeticExpansionEnd(start, end = this.srcEnd) {
        const scanner = this.fork(start, end);
        scanner.pos = start + 1;
        scanner.scanArithmeticBody();
        return scanner.pos;
    }
    /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
    findArithmeticWordEnd(start, end = this.srcEnd) {
        const scanner = this.fork(start, end);
        scanner.pos = start;
        return scanner.scanArithmeticWordEnd();
    }
    scanArithmeticWordEnd() {
        while (this.pos < this.srcEnd) {
            const ch = this.src.charCodeAt(this.pos);
            if (ch === CH_DOLLAR) {
                this.readDollar();
                continue;
            }
            if (ch === CH_BACKTICK) {
                this.readBacktickExpansion();
                continue;
            }
            if (ch === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
                continue;
            }
            if (ch === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
                continue;
            }
            if (ch === CH_BACKSLASH) {
                this.pos += 2;
                continue;
            }
            if (ch === CH_LBRACKET) {
                const close = this.findClosingBracket(this.pos + 1);
                if (close !== -1) {
                    this.pos = close + 1;
                    continue;
                }
            }
            if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                this.pos += 2;
                this.extractBalanced();
                continue;
            }
            if (ch < 128 && arithmeticWordDelimiter[ch])
                break;
            this.pos++;
        }
        return this.pos;
    }
    // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
    // quotes and backslashes are opaque, so a `)` inside `${…}`, `$(…)` or `<(…)` can close the group.
    findExtglobEnd(start) {
        const src = this.src;
        const len = this.srcEnd;
        const savedPos = this.pos;
        const savedUnbalanced = this._unbalanced;
        let depth = 1;
        let pos = start;
        while (pos < len) {
            const ch = src.charCodeAt(pos);
            if (ch === CH_RPAREN && --depth === 0)
                break;
            if (ch === CH_LPAREN)
                depth++;
            if (ch === CH_BACKSLASH) {
                pos += 2;
            }
            else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
                this.pos = pos + 1;
                if (ch === CH_SQUOTE)
                    this.skipSQ();
                else
                    this.skipDQ();
                pos = this.pos;
            }
            else if (ch === CH_BACKTICK) {
                pos++;
                while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
                    pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
                pos++;
            }
            else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
                pos = decodeAnsiCQuoted(src, pos + 2, len).end;
            }
            else {
                // `$$` consumes its second `$`, so a quote after it is plain.
                pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
            }
        }
        this.pos = savedPos;
        this._unbalanced = savedUnbalanced;
        return pos < len ? pos : -1;
    }
    // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
    findClosingShellDelimiter(start, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedUnbalanced = this._unbalanced;
        this.srcEnd = Math.min(end, this.srcEnd);
        const delimiters = [closing];
        bracketStarts?.push([]);
        const failedStarts = failedBrackets ? [start] : undefined;
        let pos = start;
        let wordStart = true;
        let invalid = -1;
        while (pos < this.srcEnd) {
            const expected = delimiters[delimiters.length - 1];
            // Only visited positions in bracket scopes are equivalent fresh searches. Recovery
            // can reinterpret quotes/comments, so positions inside skipped syntax stay uncached.
            if (bracketStarts && expected === CH_RBRACKET)
                bracketStarts[bracketStarts.length - 1].push(pos);
            const ch = this.src.charCodeAt(pos);
            if (ch === CH_BACKSLASH) {
                if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
                    wordStart = false;
                pos += 2;
                continue;
            }
            if (ch === CH_HASH && array && delimiters.length === 1 && wordStart) {
                while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
                    pos++;
                continue;
            }
            if (ch === CH_SQUOTE) {
                this.pos = pos + 1;
                this.skipSQ();
                pos = this.pos;
                wordStart = false;
                continue;
            }
            if (ch === CH_DQUOTE) {
                this.pos = pos + 1;
                this.skipDQ();
                pos = this.pos;
                wordStart = false;
                continue;
            }
            if (ch === CH_BACKTICK) {
                pos++;
                while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
                    if (this.src.charCodeAt(pos) === CH_BACKSLASH)
                        pos++;
                    pos++;
                }
                if (pos < this.srcEnd)
                    pos++;
                wordStart = false;
                continue;
            }
            if ((ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) ||
                ((ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN)) {
                this.pos = pos + 2;
                this.extractBalanced();
                pos = this.pos;
                wordStart = false;
                continue;
            }
            if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
                const after = this.src.charCodeAt(pos + 1);
                if (after === CH_SQUOTE) {
                    pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
                    wordStart = false;
                    continue;
                }
                if (after === CH_DOLLAR) {
                    pos += 2; // `$$` consumes its second `$`, so a `{` after it opens nothing
                    wordStart = false;
                    continue;
                }
                if (after === CH_LBRACE && braces) {
                    delimiters.push(CH_RBRACE);
                    bracketStarts?.push([]);
                    pos += 2;
                    wordStart = false;
                    continue;
                }
            }
            if (array && delimiters.length === 1) {
                if (ch === CH_LBRACKET && wordStart) {
                    delimiters.push(CH_RBRACKET);
                    bracketStarts?.push([]);
                }
                else if (invalid === -1 &&
                    (ch === CH_SEMI ||
                        ch === CH_AMP ||
                        ch === CH_PIPE ||
                        ch === CH_LT ||
                        ch === CH_GT ||
                        (ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1))))) {
                    invalid = pos;
                }
            }
            if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
                delimiters.push(CH_RBRACKET);
                bracketStarts?.push([]);
                failedStarts?.push(pos + 1);
            }
            else if (expected === CH_RPAREN && ch === CH_LPAREN) {
                delimiters.push(CH_RPAREN);
                bracketStarts?.push([]);
            }
            else if (ch === expected) {
                delimiters.pop();
                failedStarts?.pop();
                bracketStarts?.pop();
                if (delimiters.length === 0) {
                    this.pos = savedPos;
                    this.srcEnd = savedEnd;
                    this._bracketWindow = savedBracketWindow;
                    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
                    this._unbalanced = savedUnbalanced;
                    if (invalid !== -1)
                        this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
                    return pos;
                }
                wordStart = false;
                pos++;
                continue;
            }
            wordStart = ch < 128 && (charType[ch] & 1) !== 0;
            pos++;
        }
        // Only still-open brackets share this failure; closed inner expansions remain observable.
        if (failedStarts)
            for (const start of failedStarts)
                failedBrackets.add(start);
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._unbalanced = savedUnbalanced;
        return -1;
    }
    // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
    // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
    // ends the word before the brace closes. The word scan reports errors in the skipped text.
    scanBraceExpansion(start, results) {
        const src = this.src;
        const len = this.srcEnd;
        const cached = results.get(start);
        if (cached !== undefined)
            return cached;
        const savedPos = this.pos;
        const savedUnbalanced = this._unbalanced;
        const errorCount = this._errors === null ? 0 : this._errors.length;
        // Opener/separator pairs resolve each nested scope even when its outer scope fails.
        const frames = [start, 0];
        let pos = start + 1;
        while (pos < len) {
            const ch = src.charCodeAt(pos);
            const type = ch < 128 ? charType[ch] : 0;
            if (type === 0) {
                pos++;
                if (ch === CH_RBRACE) {
                    const hasSep = frames.pop();
                    results.set(frames.pop(), hasSep ? pos : -1);
                    if (frames.length === 0)
                        break;
                }
                else if (ch === 0x2c /* , */ || (ch === 0x2e /* . */ && src.charCodeAt(pos) === 0x2e)) {
                    frames[frames.length - 1] = 1;
                }
                continue;
            }
            const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
            if (type & 1) {
                if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
                    this.pos = pos + 2;
                    this.extractBalanced();
                    pos = this.pos;
                }
                else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
                    const close = this.findExtglobEnd(pos + 1);
                    if (close === -1)
                        break;
                    pos = close + 1;
                }
                else {
                    break;
                }
            }
            else if (ch === CH_BACKSLASH) {
                pos += 2;
            }
            else if (ch === CH_SQUOTE) {
                this.pos = pos + 1;
                this.skipSQ();
                pos = this.pos;
            }
            else if (ch === CH_DQUOTE) {
                this.pos = pos + 1;
                this.skipDQ();
                pos = this.pos;
            }
            else if (ch === CH_BACKTICK) {
                pos++;
                while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
                    pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
                pos++;
            }
            else if (ch === CH_LBRACE) {
                frames.push(pos, 0);
                pos++;
            }
            else if (next === CH_SQUOTE) {
                pos = decodeAnsiCQuoted(src, pos + 2, len).end;
            }
            else if (next === CH_LBRACE) {
                const close = this.findClosingBrace(pos + 2, len);
                if (close === -1)
                    break;
                pos = close + 1;
            }
            else if (next === CH_LPAREN) {
                this.pos = pos + 2;
                this.extractBalanced();
                pos = this.pos;
            }
            else {
                pos++;
            }
        }
        this.pos = savedPos;
        this._unbalanced = savedUnbalanced;
        if (this._errors !== null)
            this._errors.length = errorCount;
        for (let index = 0; index < frames.length; index += 2)
            results.set(frames[index], -1);
        return results.get(start);
    }
    skipSubshellBody() {
        this.extractBalanced(false);
        return this._unbalanced ? -1 : this.pos;
    }
    skipCompoundBody(closeToken) {
        const frames = [
            { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" },
        ];
        let commandStart = true;
        for (;;) {
            const phase = frames[frames.length - 1].phase;
            let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
            if (phase === "function-name")
                ctx = LexContext.FunctionName;
            else if (phase === "case-pattern" && commandStart)
                ctx = LexContext.CasePattern;
            const value = this.next(ctx);
            const token = value.token;
            if (token === Token.EOF)
                return -1;
            const last = frames.length - 1;
            const frame = frames[last];
            if (frame.phase === "function-name") {
                if (token === Token.Newline)
                    continue;
                frame.phase = "function-body";
                commandStart = true;
                continue;
            }
            else if (frame.phase === "function-body") {
                if (token === Token.Newline)
                    continue;
                frame.phase = "commands";
                commandStart = true;
                if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
                    this.next(LexContext.Normal);
                    frame.phase = "function-body";
                    continue;
                }
            }
            else if (frame.phase === "coproc-command") {
                if (token === Token.Newline)
                    continue;
                if (token === Token.Word) {
                    frame.phase = "coproc-body";
                    commandStart = true;
                    continue;
                }
                frame.phase = "commands";
                commandStart = true;
            }
            else if (frame.phase === "coproc-body") {
                if (token === Token.Newline)
                    continue;
                frame.phase =
                    token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
                commandStart = true;
                if (frame.phase === "time-command")
                    continue;
            }
            else if (frame.phase === "time-command") {
                if (token === Token.Word && value.keywordEligible && value.value === "-p") {
                    frame.phase = "time-command-after-p";
                    continue;
                }
                if (token === Token.Word && value.keywordEligible && value.value === "--") {
                    frame.phase = "commands";
                    continue;
                }
                frame.phase = "commands";
                commandStart = true;
            }
            else if (frame.phase === "time-command-after-p") {
                if (token === Token.Word && value.keywordEligible && value.value === "--") {
                    frame.phase = "commands";
                    continue;
                }
                frame.phase = "commands";
                commandStart = true;
            }
            else if (frame.phase === "for-header") {
                if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
                    commandStart = true;
                    continue;
                }
                if (token === Token.Do || token === Token.LBrace) {
                    frame.close = token === Token.Do ? Token.Done : Token.RBrace;
                    frame.phase = "commands";
                    commandStart = true;
                    continue;
                }
            }
            else if (frame.phase === "case-word") {
                if (token === Token.Newline)
                    continue;
                frame.phase = "case-in";
                commandStart = false;
                continue;
            }
            else if (frame.phase === "case-in") {
                if (token === Token.Newline) {
                    commandStart = true;
                    continue;
                }
                frame.phase = "case-pattern";
                commandStart = true;
                continue;
            }
            else if (frame.phase === "case-pattern") {
                if (token === Token.Esac && commandStart) {
                    frames.pop();
                    if (frames.length === 0)
                        return value.end;
                    commandStart = false;
                    continue;
                }
                if (token === Token.RParen) {
                    frame.phase = "commands";
                    commandStart = true;
                }
                else {
                    commandStart = token === Token.Newline;
                }
                continue;
            }
            if (token === frame.close) {
                frames.pop();
                if (frames.length === 0)
                    return value.end;
                commandStart = false;
                continue;
            }
            if (commandStart) {
                switch (token) {
                    case Token.LParen:
                        frames.push({ close: Token.RParen, phase: "commands" });
                        break;
                    case Token.LBrace:
                        frames.push({ close: Token.RBrace, phase: "commands" });
                        break;
                    case Token.If:
                        frames.push({ close: Token.Fi, phase: "commands" });
                        break;
                    case Token.For:
                        frames.push({ close: Token.Done, phase: "for-header" });
                        break;
                    case Token.While:
                    case Token.Until:
                    case Token.Select:
                        frames.push({ close: Token.Done, phase: "commands" });
                        break;
                    case Token.Case:
                        frames.push({ close: Token.Esac, phase: "case-word" });
                        break;
                    case Token.DblLBracket:
                        if (!this.skipTestCommandBody())
                            return -1;
                        commandStart = false;
                        continue;
                    case Token.Assignment:
                    case Token.Redirect:
                    case Token.Bang:
                    case Token.Then:
                    case Token.Else:
                    case Token.Elif:
                    case Token.Do:
                    case Token.In:
                        break;
                    case Token.Semi:
                    case Token.Newline:
                    case Token.Pipe:
                    case Token.And:
                    case Token.Or:
                    case Token.Amp:
                    case Token.DoubleSemi:
                    case Token.SemiAmp:
                    case Token.DoubleSemiAmp:
                        break;
                    case Token.Function:
                        frame.phase = "function-name";
                        break;
                    case Token.Coproc:
                        frame.phase = "coproc-command";
                        break;
                    default:
                        if (token === Token.Word && value.keywordEligible && value.value === "time") {
                            frame.phase = "time-command";
                            commandStart = true;
                        }
                        else {
                            commandStart = false;
                        }
                        continue;
                }
            }
            switch (token) {
                case Token.Semi:
                case Token.Newline:
                case Token.Pipe:
                case Token.And:
                case Token.Or:
                case Token.Amp:
                    commandStart = true;
                    break;
                case Token.DoubleSemi:
                case Token.SemiAmp:
                case Token.DoubleSemiAmp:
                    if (frame.close === Token.Esac)
                        frame.phase = "case-pattern";
                    commandStart = true;
                    break;
                case Token.RParen:
                    commandStart = true;
                    break;
            }
        }
    }
    skipTestGroup() {
        let depth = 1;
        for (;;) {
            const value = this.next(LexContext.TestMode);
            if (value.token === Token.EOF)
                return -1;
            if (value.token === Token.DblRBracket) {
                this.unshift(value);
                return -1;
            }
            if (value.token === Token.LParen)
                depth++;
            else if (value.token === Token.RParen && --depth === 0)
                return value.end;
        }
    }
    skipTestCommandBody() {
        for (;;) {
            const token = this.next(LexContext.TestMode).token;
            if (token === Token.DblRBracket)
                return true;
            if (token === Token.EOF)
                return false;
        }
    }
    /** Set position and scan a word, building parts. Used by computeWordParts. */
    buildWordParts(startPos) {
        this._buildParts = true;
        this.pos = startPos;
        this.readWordText();
        // A command word whose subscript holds a blank was bounded by the matched-pair rescan, so
        // its parts need the same scan.
        if (this.pos < this.srcEnd &&
            this._wordAssignmentState !== undefined &&
            this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
            this.pos = startPos;
            this.readWordText(true);
        }
        return this._wordParts;
    }
    /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
    buildEmbeddedWordParts(startPos, arithmetic = false) {
        this._buildParts = true;
        this.pos = startPos;
        this.readInnerWordText(false, arithmetic);
        return this._wordParts;
    }
    buildArrayElementParts(startPos) {
        const close = this.findClosingBracket(startPos + 1);
        if (close === -1)
            return this.buildWordParts(startPos);
        const src = this.src;
        this._buildParts = true;
        const head = hasEmbeddedWordStructure(src, startPos, close + 1)
            ? this.parseSubFieldWord(startPos, close + 1, "embedded")
            : undefined;
        this.pos = close + 1;
        this.readWordText(false, LexContext.ArrayElement);
        const end = this.pos;
        // Only `[key]=` and `[key]+=` select an element; its key is never a pattern. Any other element
        // is a value that undergoes pathname expansion, so one glob pass owns the whole element and a
        // leading bracket is a pattern as in a command word.
        const operator = skipLineContinuations(src, close + 1, end);
        const after = src.charCodeAt(operator);
        const keyed = after === CH_EQ || (after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ);
        let headParts = head?.parts;
        let tailParts = this._wordParts;
        if (keyed)
            tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
        if (!headParts && !tailParts)
            return keyed ? null : (parseGlobParts(src, startPos, end, undefined) ?? null);
        const headText = src.slice(startPos, close + 1);
        if (!headParts)
            headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
        if (!tailParts)
            tailParts =
                end > close + 1
                    ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }]
                    : [];
        let parts = joinWordParts(headParts, tailParts);
        if (!keyed)
            parts = parseGlobParts(src, startPos, end, parts) ?? parts;
        return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
    }
    /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
    buildHereDocParts(bodyPos, bodyEnd) {
        this._buildParts = true;
        const src = this.src;
        const parts = [];
        let hasExpansion = false;
        let litBuf = "";
        let litStart = bodyPos;
        let i = bodyPos;
        const flushLit = () => {
            if (i > litStart) {
                parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
                litBuf = "";
            }
        };
        while (i < bodyEnd) {
            const ch = src.charCodeAt(i);
            if (ch === 0x5c /* \\ */) {
                // Backslash escape — in unquoted heredoc, \\$, \\`, \\\\ are special
                if (i + 1 < bodyEnd) {
                    const nc = src.charCodeAt(i + 1);
                    if (nc === CH_NL) {
                        i += 2;
                        continue;
                    }
                    if (nc === 0x24 /* $ */ || nc === 0x60 /* ` */ || nc === 0x5c /* \\ */) {
                        litBuf += String.fromCharCode(nc);
                        i += 2;
                        continue;
                    }
                }
                litBuf += "\\";
                i++;
                continue;
            }
            if (ch === 0x24 /* $ */ && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
                flushLit();
                litStart = i;
                this.pos = i;
                this.readDollar();
                if (this._resultPart) {
                    hasExpansion = true;
                    parts.push(this._resultPart);
                    litStart = this.pos;
                }
                else {
                    litBuf += src.slice(i, this.pos);
                }
                i = this.pos;
                continue;
            }
            if (ch === 0x60 /* ` */) {
                flushLit();
                litStart = i;
                this.pos = i;
                this.readBacktickExpansion();
                if (this._resultPart) {
                    hasExpansion = true;
                    parts.push(this._resultPart);
                    litStart = this.pos;
                }
                else {
                    litBuf += src.slice(i, this.pos);
                }
                i = this.pos;
                continue;
            }
            litBuf += src[i];
            i++;
        }
        flushLit();
        return hasExpansion ? parts : null;
    }
    registerHereDocTarget(target) {
        if (this.pendingHereDocs === null)
            return;
        for (const hd of this.pendingHereDocs) {
            if (!hd.target) {
                hd.target = target;
                return;
            }
        }
    }
    // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
    // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
    // process substitution and `|` never delimits). An unquoted `(` opens a
    // group that consumes everything — `]]`, newlines, and metacharacters
    // included — until its matching `)`; inside a group only quotes stay opaque
    // and expansion parens count naively, matching bash. Quotes and expansions
    // at depth zero skip via the same readers normal words use, so their errors
    // and spans stay identical. The token is the raw source span; value and
    // parts resolve lazily like every other word.
    readTestRegexWord() {
        this.hasPeek = false;
        this.skipSpacesAndTabs();
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        let depth = 0;
        while (this.pos < len) {
            const ch = src.charCodeAt(this.pos);
            if (ch === CH_LPAREN) {
                depth++;
                this.pos++;
                continue;
            }
            if (ch === CH_BACKSLASH) {
                this.pos += this.pos + 1 < len ? 2 : 1;
                continue;
            }
            if (ch === CH_SQUOTE) {
                const quotePos = this.pos++;
                const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
                    if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
                        this.pos++;
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
                else
                    this.errors.push({
                        message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
                        pos: quotePos,
                    });
                continue;
            }
            if (ch === CH_DQUOTE) {
                this.pos++;
                this.readDoubleQuoted();
                continue;
            }
            if (ch === CH_BACKTICK) {
                this.readBacktickExpansion();
                continue;
            }
            if (depth > 0) {
                if (ch === CH_RPAREN)
                    depth--;
                this.pos++;
                continue;
            }
            if (ch === CH_DOLLAR) {
                this.readDollar();
                continue;
            }
            if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                const subPos = this.pos;
                this.pos += 2;
                this.extractBalanced();
                if (this._unbalanced)
                    this.errors.push({ message: "unterminated process substitution", pos: subPos });
                continue;
            }
            if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
                break;
            this.pos++;
        }
        setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
        return this.current;
    }
    // Read C-style for expressions: called after first '(' consumed by parser.
    // Expects pos at second '('. Returns [init, test, update] raw text.
    readCStyleForExprs() {
        this.hasPeek = false; // discard any peeked token
        const src = this.src;
        const len = this.srcEnd;
        // Skip spaces to second '('
        while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
        const openPos = this.pos;
        if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
            this.pos++;
        const starts = [this.pos, 0, 0];
        const parts = ["", "", "", 0, 0, 0];
        let partIdx = 0;
        let depth = 1;
        let partStart = this.pos;
        let extra = false;
        const setPart = (end) => {
            const raw = src.slice(partStart, end);
            parts[partIdx] = raw.trim();
            parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
        };
        while (this.pos < len && depth > 0) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_LPAREN) {
                depth++;
                this.pos++;
            }
            else if (c === CH_RPAREN) {
                depth--;
                if (depth === 0) {
                    if (!extra)
                        setPart(this.pos);
                    if (partIdx < 2)
                        this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
                    this.pos++; // skip closing )
                    // Skip the outer ) as well
                    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
                        this.pos++;
                    if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
                        this.pos++;
                    break;
                }
                this.pos++;
            }
            else if (c === CH_SEMI && depth === 1) {
                // Bash requires exactly three expressions; keep the first three and report the rest.
                if (partIdx === 2) {
                    if (!extra) {
                        setPart(this.pos);
                        this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
                    }
                    extra = true;
                    this.pos++;
                    continue;
                }
                setPart(this.pos);
                partIdx++;
                this.pos++;
                partStart = this.pos;
                starts[partIdx] = partStart;
            }
            else if (c === CH_DOLLAR) {
                this.readDollar();
            }
            else if (c === CH_BACKTICK) {
                this.readBacktickExpansion();
            }
            else if (c === CH_BACKSLASH) {
                this.pos += this.pos + 1 < len ? 2 : 1;
            }
            else if (c === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
            }
            else if (c === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
            }
            else {
                this.pos++;
            }
        }
        if (depth > 0) {
            if (!extra)
                setPart(this.pos);
            this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
        }
        return parts;
    }
    peek(ctx = LexContext.Normal) {
        if (!this.hasPeek) {
            this.readNext(this.nextState, ctx);
            this.hasPeek = true;
        }
        return this.nextState;
    }
    // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
    // token is cached, so the caller's context must only be derived when a read actually happens.
    peekFollow(closers) {
        if (!this.hasPeek) {
            const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
            this.readNext(this.nextState, ctx);
            this.hasPeek = true;
        }
        return this.nextState;
    }
    next(ctx = LexContext.Normal) {
        if (this.hasPeek) {
            this.hasPeek = false;
            const temp = this.current;
            this.current = this.nextState;
            this.nextState = temp;
            return this.current;
        }
        this.readNext(this.current, ctx);
        return this.current;
    }
    unshift(tok) {
        this.nextState.copyFrom(tok);
        this.hasPeek = true;
    }
    readNext(out, ctx) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        let ch = 0;
        while (true) {
            pos = skipBlanks(src, pos, len);
            if (pos >= len)
                break;
            ch = src.charCodeAt(pos);
            if (ch === CH_NL && ctx === LexContext.TestMode) {
                this.pos = pos + 1;
                this.consumePendingHereDocs();
                pos = this.pos;
                continue;
            }
            if (ch !== CH_HASH)
                break;
            // Leave the newline for normal-mode tokenization and pending heredocs.
            do
                pos++;
            while (pos < len && src.charCodeAt(pos) !== CH_NL);
        }
        this.pos = pos;
        if (pos >= len) {
            this.consumePendingHereDocs();
            setToken(out, Token.EOF, "", pos, pos);
            return;
        }
        const tokenStart = pos;
        if (ch === CH_NL) {
            this.pos++;
            this.consumePendingHereDocs();
            setToken(out, Token.Newline, "\n", tokenStart, this.pos);
            return;
        }
        // In test mode (inside [[ ]]), < and > are string comparison operators, not redirects —
        // except for an adjacent '(', which still opens a process substitution
        if (ctx === LexContext.TestMode &&
            (ch === CH_LT || ch === CH_GT) &&
            !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
            this.pos++;
            setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
            out.keywordEligible = true; // written unquoted, so it is the comparison operator
            return;
        }
        // Operators all start with a metachar; anything else is a word
        if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
            return;
        if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
            return;
        this.readWord(out, ctx, tokenStart);
    }
    tryReadOperator(out, ch, ctx, tokenStart) {
        const src = this.src;
        const pos = this.pos;
        switch (ch) {
            case CH_LPAREN:
                if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
                    const savedErrors = this.errors.length;
                    this.readArithmeticCommand(out, tokenStart);
                    if (!this._notArithmetic)
                        return true;
                    this.errors.length = savedErrors;
                    this.pos = tokenStart;
                }
                this.pos++;
                setToken(out, Token.LParen, "(", tokenStart, this.pos);
                return true;
            case CH_RPAREN:
                this.pos++;
                setToken(out, Token.RParen, ")", tokenStart, this.pos);
                return true;
            case CH_LT:
            case CH_GT:
                return this.readRedirection(out, ch, tokenStart);
        }
        // Control operators ignore continuations, but token spans keep physical offsets.
        const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
        const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
        switch (ch) {
            case CH_SEMI:
                if (next === CH_SEMI) {
                    const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
                    if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
                        this.pos = thirdPos + 1;
                        setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
                        return true;
                    }
                    this.pos = nextPos + 1;
                    setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
                    return true;
                }
                if (next === CH_AMP) {
                    this.pos = nextPos + 1;
                    setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
                    return true;
                }
                this.pos++;
                setToken(out, Token.Semi, ";", tokenStart, this.pos);
                return true;
            case CH_PIPE:
                if (next === CH_PIPE) {
                    this.pos = nextPos + 1;
                    setToken(out, Token.Or, "||", tokenStart, this.pos);
                    return true;
                }
                if (next === CH_AMP) {
                    this.pos = nextPos + 1;
                    setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
                    return true;
                } // |& → pipe (stderr merge)
                this.pos++;
                setToken(out, Token.Pipe, "|", tokenStart, this.pos);
                return true;
            case CH_AMP:
                if (next === CH_AMP) {
                    this.pos = nextPos + 1;
                    setToken(out, Token.And, "&&", tokenStart, this.pos);
                    return true;
                }
                if (next === CH_GT) {
                    // &> or &>> — redirect, not background
                    this.pos = nextPos + 1;
                    const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
                    const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
                    if (append)
                        this.pos = thirdPos + 1;
                    return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
                }
                this.pos++;
                setToken(out, Token.Amp, "&", tokenStart, this.pos);
                return true;
            default:
                return false;
        }
    }
    readHereOperator(secondLessThan) {
        this.pos = secondLessThan + 1;
        const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
        const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
        if (third !== CH_LT && third !== CH_DASH)
            return "<<";
        this.pos = thirdPos + 1;
        return third === CH_LT ? "<<<" : "<<-";
    }
    readRedirection(out, ch, tokenStart) {
        const src = this.src;
        this.pos++;
        const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
        const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
        if (next === CH_LPAREN && nextPos === this.pos) {
            this.readProcessSubstitution(out, tokenStart);
            return true;
        }
        let op = "";
        if (ch === CH_LT) {
            if (next === CH_LT) {
                op = this.readHereOperator(nextPos);
                if (op !== "<<<") {
                    this.skipSpacesAndTabs();
                    const targetPos = this.pos;
                    if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
                        this.readHereDocDelimiter();
                    const hasTarget = this.pos > targetPos;
                    if (hasTarget) {
                        (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
                            delimiter: this._hereDelim,
                            strip: op === "<<-",
                            quoted: this._hereQuoted,
                        });
                    }
                    setToken(out, Token.Redirect, op, tokenStart, this.pos);
                    out.content = hasTarget ? this._hereDelim : undefined;
                    out.delimiterQuoted = hasTarget && this._hereQuoted;
                    out.targetPos = targetPos;
                    out.targetEnd = hasTarget ? this.pos : targetPos;
                    return true;
                }
            }
            else if (next === CH_GT) {
                op = "<>";
                this.pos = nextPos + 1;
            }
            else if (next === CH_AMP) {
                op = "<&";
                this.pos = nextPos + 1;
            }
            else {
                op = "<";
            }
        }
        else {
            if (next === CH_GT) {
                op = ">>";
                this.pos = nextPos + 1;
            }
            else if (next === CH_AMP) {
                op = ">&";
                this.pos = nextPos + 1;
            }
            else if (next === CH_PIPE) {
                op = ">|";
                this.pos = nextPos + 1;
            }
            else {
                op = ">";
            }
        }
        return this.readRedirectTarget(out, op, tokenStart);
    }
    readRedirectTarget(out, op, tokenStart) {
        const src = this.src;
        this.skipSpacesAndTabs();
        if (this.pos < this.srcEnd) {
            const nc = src.charCodeAt(this.pos);
            const targetPos = this.pos;
            if (nc !== CH_NL && nc !== CH_HASH)
                this.readRedirectTargetText();
            this.redirectToken(out, op, tokenStart, targetPos);
            return true;
        }
        this.redirectToken(out, op, tokenStart, this.pos);
        return true;
    }
    // Redirect targets keep their processed text eagerly (it becomes the target
    // word's content), so scan them in value mode.
    readRedirectTargetText() {
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        this.readWordText();
        this._buildValue = savedBuildValue;
    }
    redirectToken(out, operator, tokenStart, targetPos) {
        const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
        setToken(out, Token.Redirect, operator, tokenStart, this.pos);
        out.content = hasTarget ? this._wordText : undefined;
        out.targetPos = targetPos;
        out.targetEnd = hasTarget ? this.pos : targetPos;
    }
    readProcessSubstitution(out, tokenStart) {
        this.pos = tokenStart;
        this.readWordText(false, LexContext.Normal, true);
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
    }
    // The delimiter is the word after quote removal: quote and escape segments may
    // appear anywhere in the word, any of them makes the heredoc quoted, and inside
    // double quotes a backslash is removed only before $ ` " \.
    readHereDocDelimiter() {
        const src = this.src;
        const len = this.srcEnd;
        const savedBuildValue = this._buildValue;
        this._buildValue = true; // the delimiter is assembled from processed segments
        let delimiter = "";
        let quoted = false;
        while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_SQUOTE) {
                quoted = true;
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
                    delimiter += src[this.pos];
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
            }
            else if (c === CH_DQUOTE) {
                quoted = true;
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
                        const next = src.charCodeAt(this.pos + 1);
                        if (next === CH_NL) {
                            this.pos += 2;
                            continue;
                        }
                        if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
                            this.pos++;
                    }
                    delimiter += src[this.pos];
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
            }
            else if (c === CH_BACKSLASH) {
                if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
                    this.pos += 2;
                    continue;
                }
                quoted = true;
                this.pos++;
                if (this.pos < len) {
                    delimiter += src[this.pos];
                    this.pos++;
                }
                else {
                    delimiter += "\\"; // trailing backslash escapes nothing and stays as itself
                }
            }
            else if (c === CH_BACKTICK) {
                const btStart = this.pos;
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                        this.pos++;
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
                delimiter += src.slice(btStart, this.pos);
            }
            else if (c === CH_DOLLAR) {
                const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
                if (next === CH_SQUOTE || next === CH_DQUOTE)
                    quoted = true;
                this.readDollar();
                delimiter += this._resultText;
            }
            else if (c < 128 && charType[c] & 1) {
                break;
            }
            else {
                delimiter += src[this.pos];
                this.pos++;
            }
        }
        this._buildValue = savedBuildValue;
        this._hereDelim = delimiter;
        this._hereQuoted = quoted;
    }
    consumePendingHereDocs() {
        const pending = this.pendingHereDocs;
        if (pending === null || pending.length === 0)
            return;
        for (const hd of pending) {
            const bodyPos = this.pos;
            const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
            if (hd.target) {
                hd.target.body.pos = bodyPos;
                hd.target.body.end = bodyEnd;
                hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
                if (this.hereDocClosingPos !== -1)
                    hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
            }
        }
        pending.length = 0;
    }
    hereDocClosingPos = -1;
    hereDocClosingEnd = -1;
    // Advance past the heredoc body and its delimiter line; return the body end
    // (start of the delimiter line, or srcEnd when delimited by end-of-input).
    // With parenEnds (inside $(...)), a line starting with the delimiter directly
    // followed by ")" also terminates the body, resuming at the ")" — bash treats
    // the substitution's closing paren as end-of-file for its heredocs.
    // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
    matchHereDocDelimiter(delimiter, lineStart, end, join) {
        const src = this.src;
        let pos = lineStart;
        for (let i = 0; i < delimiter.length;) {
            if (join && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
                pos += 2;
                continue;
            }
            if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i))
                return -1;
            pos++;
            i++;
        }
        return pos;
    }
    // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
    logicalLineEnd(from, end, join) {
        const src = this.src;
        let lineEnd = src.indexOf("\n", from);
        while (lineEnd !== -1 && lineEnd < end) {
            if (!join)
                return lineEnd;
            let backslashes = lineEnd;
            while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
                backslashes--;
            if ((lineEnd - backslashes) % 2 === 0)
                return lineEnd;
            from = lineEnd + 1;
            lineEnd = src.indexOf("\n", from);
        }
        return end;
    }
    skipHereDocBody(delimiter, strip, parenEnds = false, quoted = false) {
        this.hereDocClosingPos = -1;
        this.hereDocClosingEnd = -1;
        const src = this.src;
        const len = this.srcEnd;
        while (this.pos < len) {
            let lineStart = this.pos;
            const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
            for (;;) {
                const before = lineStart;
                if (strip)
                    while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
                        lineStart++;
                if (!quoted)
                    lineStart = skipLineContinuations(src, lineStart, lineEnd);
                if (lineStart === before)
                    break;
            }
            let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
            if (afterDelim !== -1 && !quoted)
                afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
            if (afterDelim === lineEnd) {
                const bodyEnd = this.pos;
                if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
                    this.hereDocClosingPos = lineStart;
                    this.hereDocClosingEnd = lineEnd;
                }
                this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
                return bodyEnd;
            }
            // A line starting with the delimiter also ends the body when a `)` follows on the same
            // logical line; the scan then resumes mid-line, right after the delimiter.
            if (parenEnds && afterDelim !== -1) {
                let paren = afterDelim;
                while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
                    paren++;
                if (paren < lineEnd || (this.parenBoundary && lineEnd === len)) {
                    const bodyEnd = this.pos;
                    this.pos = afterDelim;
                    return bodyEnd;
                }
            }
            this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        }
        return this.pos;
    }
    _wordText = "";
    _wordRaw = false;
    _wordQuoted = false;
    _wordHasExpansions = false;
    _wordKeywordEligible = false;
    _wordAssignmentState;
    _bracketWindow;
    _arithmeticBracketWindow;
    _wordParts = null;
    _resultText = "";
    // True when the last $-construct's value is exactly its raw source span.
    _resultIsRaw = true;
    _resultHasExpansion = false;
    _resultPart;
    // Set by extractBalanced when the input ended before the closing paren, so
    // callers can report the construct they were scanning.
    _unbalanced = false;
    // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
    // caller can re-read it as a subshell or command substitution instead.
    _notArithmetic = false;
    _arithUnterminated = false;
    _dqText = "";
    _dqHasExpansions = false;
    _dqParts = null;
    // Content end (before the closing quote, or end of input when unterminated).
    _dqEnd = 0;
    _hereDelim = "";
    _hereQuoted = false;
    readWord(out, ctx, tokenStart = 0) {
        const errorStart = this._errors === null ? 0 : this._errors.length;
        this.readWordText(false, ctx, true);
        if (ctx === LexContext.Normal) {
            const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
            if (!this._wordRaw || (next !== CH_LT && next !== CH_GT)) {
                setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
                out.keywordEligible = this._wordKeywordEligible;
                return;
            }
        }
        this.classifyWord(out, ctx, tokenStart, errorStart);
    }
    isRedirectVariable(start, end) {
        const src = this.src;
        for (let i = start; i < end; i++) {
            const c = src.charCodeAt(i);
            if (c === CH_LBRACKET && i > start) {
                // Scan the token directly: a token-bounded findClosingBracket would replace its recovery window.
                return (i + 2 < end &&
                    src.charCodeAt(end - 1) === CH_RBRACKET &&
                    this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1);
            }
            if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
                return false;
        }
        return end > start;
    }
    readArrayElement(out, tokenStart) {
        const close = this.findClosingBracket(tokenStart + 1);
        if (close === -1)
            return false;
        this.pos = close + 1;
        this.readWordText();
        setSpanToken(out, Token.Word, tokenStart, this.pos, true);
        return true;
    }
    classifyWord(out, ctx, tokenStart, errorStart) {
        const src = this.src;
        const raw = this._wordRaw;
        const hasExpansions = this._wordHasExpansions;
        const quoted = this._wordQuoted;
        const keywordEligible = this._wordKeywordEligible;
        let assignmentState = this._wordAssignmentState;
        const wordEnd = this.pos;
        const wordLen = wordEnd - tokenStart;
        if (ctx === LexContext.CasePattern) {
            let token = Token.Word;
            if (keywordEligible) {
                const reserved = raw
                    ? matchReservedWord(src, tokenStart, wordLen)
                    : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
                if (reserved === Token.Esac)
                    token = reserved;
            }
            setSpanToken(out, token, tokenStart, wordEnd, raw);
            out.keywordEligible = keywordEligible;
            return;
        }
        // Only keyword classification needs a non-raw word's processed value.
        let value = null;
        if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
            const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
            // Line continuations can make a short keyword's physical span arbitrarily long.
            if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
                value = this.wordValueOf(tokenStart, wordEnd);
            }
        }
        if (ctx === LexContext.CommandStart && keywordEligible) {
            if (raw) {
                if (wordLen <= 8) {
                    const reserved = matchReservedWord(src, tokenStart, wordLen);
                    if (reserved !== undefined) {
                        setSpanToken(out, reserved, tokenStart, wordEnd, true);
                        return;
                    }
                }
                if (wordLen === 2 &&
                    src.charCodeAt(tokenStart) === CH_LBRACKET &&
                    src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
                    setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
                    return;
                }
            }
            else if (value !== null && value.length > 0) {
                const fc = value.charCodeAt(0);
                if ((fc >= CH_a && fc <= CH_z && value.length <= 8) || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
                    const reserved = RESERVED_WORDS.get(value);
                    if (reserved !== undefined) {
                        setToken(out, reserved, value, tokenStart, wordEnd);
                        return;
                    }
                }
                if (fc === CH_LBRACKET && value === "[[") {
                    setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
                    return;
                }
            }
        }
        if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
            if (assignmentState === undefined) {
                // Fast-path word (value === raw span): detect assignment positionally.
                let eq = -1;
                let bracket = false;
                for (let i = tokenStart + 1; i < wordEnd; i++) {
                    const c = src.charCodeAt(i);
                    if (c === CH_EQ) {
                        eq = i;
                        break;
                    }
                    if (c === CH_LBRACKET)
                        bracket = true;
                }
                if (eq !== -1 || (ctx !== LexContext.Declaration && bracket)) {
                    assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
                }
            }
            if (assignmentState !== undefined) {
                if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
                    if (wordEnd < this.srcEnd) {
                        if (this._errors !== null)
                            this._errors.length = errorStart;
                        this.pos = tokenStart;
                        this.readWordText(true, ctx, true);
                        if (this.pos > wordEnd) {
                            this.classifyWord(out, ctx, tokenStart, errorStart);
                            return;
                        }
                    }
                    if (this._errors === null || this._errors.length === errorStart) {
                        this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
                    }
                }
                if (isMatchedAssignment(assignmentState)) {
                    setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
                    if (value !== null)
                        out._value = value;
                    out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
                    return;
                }
            }
        }
        // `]]` is reserved only where it can close a `[[`; operands and wordlist entries, which
        // read Normal, are ordinary words, as is a `]]` demoted by a command prefix.
        if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
            if (raw) {
                if (wordLen === 2 &&
                    src.charCodeAt(tokenStart) === CH_RBRACKET &&
                    src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
                    setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
                    return;
                }
            }
            else if (value === "]]") {
                setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
                return;
            }
        }
        // FD number prefix: all-digit word followed by < or > → redirect with fd
        if (!hasExpansions && this.pos < this.srcEnd) {
            const nc = src.charCodeAt(this.pos);
            if (nc === CH_LT || nc === CH_GT) {
                if (raw) {
                    const fc = src.charCodeAt(tokenStart);
                    if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
                        const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
                        if (this.readRedirection(out, nc, tokenStart)) {
                            out.fileDescriptor = fd;
                            out.descriptorEnd = wordEnd;
                            return;
                        }
                    }
                    if (fc === CH_LBRACE &&
                        src.charCodeAt(wordEnd - 1) === CH_RBRACE &&
                        this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
                        const varname = src.slice(tokenStart + 1, wordEnd - 1);
                        if (this.readRedirection(out, nc, tokenStart)) {
                            out.variableName = varname;
                            out.descriptorEnd = wordEnd;
                            return;
                        }
                    }
                }
            }
        }
        setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
        if (value !== null)
            out._value = value;
        out.keywordEligible = keywordEligible;
    }
    // `subscripts` re-reads a word known to stop inside an array subscript, where
    // metacharacters are ordinary text.
    // `scanning` marks the first scan of a token, which decides where the word ends.
    readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        // Fast path: scan a single run of plain chars (covers most words)
        const fastStart = pos;
        let exitCh = 0;
        while (pos < len) {
            const c = src.charCodeAt(pos);
            if (c < 128 && charType[c]) {
                exitCh = c;
                break;
            }
            pos++;
        }
        if (pos >= len ||
            (charType[exitCh] & 1 &&
                !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) &&
                !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) &&
                !subscripts)) {
            this.pos = pos;
            this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
            this._wordRaw = true;
            this._wordQuoted = false;
            this._wordHasExpansions = false;
            this._wordKeywordEligible = true;
            this._wordAssignmentState = undefined;
            if (this._buildParts) {
                this._wordParts =
                    hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement
                        ? (parseGlobParts(src, fastStart, pos, undefined) ?? null)
                        : null;
            }
            return;
        }
        // Slow path: word contains quotes, expansions, escapes, etc. `text` (the
        // processed value) is only assembled when building; the token path tracks
        // positions and flags plus the last value char (for extglob prefixes) and
        // whether the value still equals the raw span.
        const bp = this._buildParts;
        const bt = bp || this._buildValue;
        let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
        let quoted = false;
        let hasExpansions = false;
        let keywordEligible = true;
        let valueIsRaw = true;
        let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
        let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
        let parts;
        let litBuf = "";
        let litStart = 0;
        let hasGlobs = false;
        let braceResults;
        if (bp) {
            parts = [];
            litBuf = text; // fast-path prefix is literal
            litStart = fastStart;
            hasGlobs = text.length > 0 && hasGlobCharacters(text);
        }
        while (pos < len) {
            const ch = src.charCodeAt(pos);
            if (ch >= 128 || !charType[ch]) {
                const runStart = pos;
                pos++;
                while (pos < len) {
                    const c = src.charCodeAt(pos);
                    if (c < 128 && charType[c])
                        break;
                    pos++;
                }
                lastValueChar = src.charCodeAt(pos - 1);
                assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
                if (bt) {
                    const chunk = src.slice(runStart, pos);
                    text += chunk;
                    if (bp) {
                        litBuf += chunk;
                        hasGlobs = hasGlobs || hasGlobCharacters(chunk);
                    }
                }
                continue;
            }
            if (charType[ch] & 1) {
                if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
                    const close = this.findClosingBracket(pos);
                    if (close !== -1) {
                        const spanEnd = close + 1;
                        // The scanner matched the innermost open bracket past quotes, escapes and nested
                        // substitutions, so the jump closes exactly one subscript level.
                        assignmentState =
                            assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
                        lastValueChar = src.charCodeAt(close);
                        if (bt) {
                            const chunk = src.slice(pos, spanEnd);
                            text += chunk;
                            if (bp) {
                                litBuf += chunk;
                                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
                            }
                        }
                        pos = spanEnd;
                        continue;
                    }
                }
                if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
                    if (ctx === LexContext.FunctionName ||
                        (assignmentState >= ASSIGNMENT_INDEX_BASE &&
                            (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix)))
                        break;
                    // Default Bash command syntax takes precedence over the extglob extension.
                    if (ctx === LexContext.CommandStart &&
                        lastValueChar === CH_BANG &&
                        keywordEligible &&
                        src.charCodeAt(fastStart) === CH_BANG &&
                        skipLineContinuations(src, fastStart + 1, len) === pos)
                        break;
                    const prefixChar = lastValueChar;
                    // Bash opens an array value only right after the operator of a word that can assign;
                    // elsewhere `(` ends the word. Rescans of a known word span keep its value.
                    if (prefixChar === CH_EQ &&
                        scanning &&
                        !((ctx === LexContext.CommandStart ||
                            ctx === LexContext.CommandPrefix ||
                            ctx === LexContext.Declaration ||
                            ctx === LexContext.EvalArgument) &&
                            isMatchedAssignment(assignmentState) &&
                            skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
                        break;
                    const innerStart = pos + 1;
                    const close = prefixChar === CH_EQ
                        ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true)
                        : this.findExtglobEnd(innerStart);
                    if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
                        break;
                    if (ctx === LexContext.CommandStart &&
                        prefixChar !== CH_EQ &&
                        close !== -1 &&
                        skipBlanks(src, innerStart, close) === close)
                        break;
                    keywordEligible = false;
                    const patternEnd = close === -1 ? len : close;
                    pos = close === -1 ? len : close + 1;
                    if (close === -1)
                        this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
                    lastValueChar = src.charCodeAt(pos - 1);
                    if (bt) {
                        const eg = "(" + src.slice(innerStart, pos);
                        text += eg;
                        // Create ExtendedGlob part for real extglob operators (not = which is array assignment)
                        if (bp && prefixChar !== CH_EQ) {
                            let prefixPos = innerStart - 2;
                            while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                                prefixPos -= 2;
                            }
                            // Remove the prefix char from litBuf (it was appended in the previous iteration)
                            if (litBuf.length > 0) {
                                const trimmed = litBuf.slice(0, -1);
                                if (prefixPos > litStart)
                                    parts.push({
                                        type: "Literal",
                                        pos: litStart,
                                        end: prefixPos,
                                        value: trimmed,
                                        text: src.slice(litStart, prefixPos),
                                    });
                                litBuf = "";
                            }
                            const op = extglobOp[prefixChar];
                            parts.push({
                                type: "ExtendedGlob",
                                pos: prefixPos,
                                end: pos,
                                text: src.slice(prefixPos, pos),
                                operator: op,
                                pattern: src.slice(innerStart, patternEnd),
                                parts: this.subFieldParts(innerStart, patternEnd),
                            });
                            litStart = pos;
                        }
                        else if (bp) {
                            litBuf += eg;
                            hasGlobs = hasGlobs || hasGlobCharacters(eg);
                        }
                    }
                    continue;
                }
                // A process substitution is a word part: text on either side joins the same word.
                if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
                    const psStart = pos;
                    if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                        assignmentState = ASSIGNMENT_INVALID;
                    keywordEligible = false;
                    hasExpansions = true;
                    this.pos = pos + 2;
                    const inner = this.extractBalanced();
                    if (this._unbalanced)
                        this.errors.push({ message: "unterminated process substitution", pos: psStart });
                    pos = this.pos;
                    lastValueChar = src.charCodeAt(pos - 1);
                    if (bt) {
                        const raw = src.slice(psStart, pos);
                        text += raw;
                        if (bp) {
                            if (psStart > litStart) {
                                parts.push({
                                    type: "Literal",
                                    pos: litStart,
                                    end: psStart,
                                    value: litBuf,
                                    text: src.slice(litStart, psStart),
                                });
                                litBuf = "";
                            }
                            parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
                            litStart = pos;
                        }
                    }
                    continue;
                }
                break;
            }
            if (ch === CH_BACKSLASH) {
                pos++;
                if (pos < len) {
                    if (src.charCodeAt(pos) === CH_NL) {
                        pos++;
                        valueIsRaw = false;
                    }
                    else {
                        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                            assignmentState = ASSIGNMENT_INVALID;
                        quoted = true;
                        keywordEligible = false;
                        valueIsRaw = false;
                        lastValueChar = src.charCodeAt(pos);
                        if (bt) {
                            text += src[pos];
                            if (bp)
                                litBuf += src[pos];
                        }
                        pos++;
                    }
                }
                else {
                    // A backslash at end of input escapes nothing and stays as itself.
                    if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                        assignmentState = ASSIGNMENT_INVALID;
                    quoted = true;
                    keywordEligible = false;
                    lastValueChar = CH_BACKSLASH;
                    if (bt) {
                        text += "\\";
                        if (bp)
                            litBuf += "\\";
                    }
                }
                continue;
            }
            if (ch === CH_SQUOTE) {
                const sqStart = pos;
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                quoted = true;
                keywordEligible = false;
                valueIsRaw = false;
                pos++;
                const start = pos;
                while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
                    pos++;
                if (pos > start)
                    lastValueChar = src.charCodeAt(pos - 1);
                const value = bt ? src.slice(start, pos) : "";
                if (bt)
                    text += value;
                if (pos < len)
                    pos++;
                else
                    this.errors.push({ message: "unterminated single quote", pos: start - 1 });
                if (bp) {
                    if (sqStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: sqStart,
                            value: litBuf,
                            text: src.slice(litStart, sqStart),
                        });
                        litBuf = "";
                    }
                    parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_DQUOTE) {
                const dqStart = pos;
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                quoted = true;
                keywordEligible = false;
                valueIsRaw = false;
                pos++;
                this.pos = pos;
                this.readDoubleQuoted();
                pos = this.pos;
                if (this._dqEnd > dqStart + 1)
                    lastValueChar = src.charCodeAt(this._dqEnd - 1);
                if (this._dqHasExpansions)
                    hasExpansions = true;
                if (bt)
                    text += this._dqText;
                if (bp) {
                    if (dqStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: dqStart,
                            value: litBuf,
                            text: src.slice(litStart, dqStart),
                        });
                        litBuf = "";
                    }
                    const dqText = src.slice(dqStart, pos);
                    parts.push({
                        type: "DoubleQuoted",
                        pos: dqStart,
                        end: pos,
                        text: dqText,
                        parts: this._dqParts ?? [
                            {
                                type: "Literal",
                                pos: dqStart + 1,
                                end: this._dqEnd,
                                value: this._dqText,
                                text: src.slice(dqStart + 1, this._dqEnd),
                            },
                        ],
                    });
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_DOLLAR) {
                keywordEligible = false;
                const dollarStart = pos;
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                // `$'…'` and `$"…"` quote: even empty, they make a word.
                const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
                if (next === CH_SQUOTE || next === CH_DQUOTE)
                    quoted = true;
                this.pos = pos;
                this.readDollar();
                pos = this.pos;
                if (!this._resultIsRaw)
                    valueIsRaw = false;
                if (pos > dollarStart)
                    lastValueChar = src.charCodeAt(pos - 1);
                if (this._resultHasExpansion)
                    hasExpansions = true;
                if (bt)
                    text += this._resultText;
                if (bp) {
                    if (this._resultPart) {
                        if (dollarStart > litStart) {
                            parts.push({
                                type: "Literal",
                                pos: litStart,
                                end: dollarStart,
                                value: litBuf,
                                text: src.slice(litStart, dollarStart),
                            });
                            litBuf = "";
                        }
                        parts.push(this._resultPart);
                        litStart = pos;
                    }
                    else {
                        litBuf += this._resultText;
                    }
                }
                continue;
            }
            if (ch === CH_BACKTICK) {
                keywordEligible = false;
                const btStart = pos;
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                this.pos = pos;
                this.readBacktickExpansion();
                pos = this.pos;
                valueIsRaw = false;
                lastValueChar = src.charCodeAt(pos - 1);
                hasExpansions = true;
                if (bt)
                    text += this._resultText;
                if (bp) {
                    if (btStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: btStart,
                            value: litBuf,
                            text: src.slice(litStart, btStart),
                        });
                        litBuf = "";
                    }
                    parts.push(this._resultPart);
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_LBRACE) {
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
                const braceEnd = first <= CH_SPACE || first === CH_RBRACE
                    ? -1
                    : this.scanBraceExpansion(pos, braceResults ?? (braceResults = new Map()));
                if (braceEnd > 0) {
                    keywordEligible = false;
                    lastValueChar = src.charCodeAt(braceEnd - 1);
                    if (bt) {
                        const braceText = src.slice(pos, braceEnd);
                        text += braceText;
                        if (bp) {
                            if (pos > litStart) {
                                parts.push({
                                    type: "Literal",
                                    pos: litStart,
                                    end: pos,
                                    value: litBuf,
                                    text: src.slice(litStart, pos),
                                });
                                litBuf = "";
                            }
                            parts.push({
                                type: "BraceExpansion",
                                pos,
                                end: braceEnd,
                                text: braceText,
                                parts: this.subFieldParts(pos + 1, braceEnd - 1),
                            });
                            litStart = braceEnd;
                        }
                    }
                    pos = braceEnd;
                    continue;
                }
                lastValueChar = CH_LBRACE;
                if (bt) {
                    text += "{";
                    if (bp)
                        litBuf += "{";
                }
                pos++;
                continue;
            }
            pos++;
        }
        if (bp && pos > litStart)
            parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
        this.pos = pos;
        this._wordText = text;
        this._wordRaw = valueIsRaw;
        this._wordQuoted = quoted;
        this._wordHasExpansions = hasExpansions;
        this._wordKeywordEligible = keywordEligible;
        this._wordAssignmentState = assignmentState;
        if (bp) {
            // Only store parts if they add structure beyond a single literal
            this._wordParts = parts.length > 1 || (parts.length === 1 && parts[0].type !== "Literal") ? parts : null;
            if (hasGlobs && ctx !== LexContext.ArrayElement)
                this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
        }
    }
    // Arithmetic text gets expansions and quote removal but no process substitution.
    readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        const start = pos;
        let text = "";
        const bp = this._buildParts;
        let parts;
        let litBuf = "";
        let litStart = 0;
        let preserveLiteral = false;
        let hasGlobs = false;
        // Bash pairs the literal single quotes of a quoted operand while reading it, so `$'` cannot open
        // ANSI-C quoting where its quote closes such a pair.
        let singleQuoted = false;
        if (bp) {
            parts = [];
            litStart = pos;
        }
        while (pos < len) {
            const ch = src.charCodeAt(pos);
            if (ch === CH_BACKSLASH) {
                pos++;
                if (pos < len) {
                    if (src.charCodeAt(pos) === CH_NL) {
                        pos++;
                    }
                    else {
                        const next = src.charCodeAt(pos);
                        if (insideDoubleQuotes &&
                            next !== CH_DOLLAR &&
                            next !== CH_BACKTICK &&
                            next !== CH_DQUOTE &&
                            next !== CH_BACKSLASH &&
                            next !== CH_RBRACE) {
                            text += "\\";
                            if (bp)
                                litBuf += "\\";
                            preserveLiteral = true;
                        }
                        const escaped = src[pos++];
                        text += escaped;
                        if (bp)
                            litBuf += escaped;
                    }
                }
                continue;
            }
            if (ch === CH_SQUOTE && !insideDoubleQuotes) {
                const sqStart = pos;
                pos++;
                const start = pos;
                while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
                    pos++;
                const value = src.slice(start, pos);
                text += value;
                if (pos < len)
                    pos++;
                if (bp) {
                    if (sqStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: sqStart,
                            value: litBuf,
                            text: src.slice(litStart, sqStart),
                        });
                        litBuf = "";
                    }
                    parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_DQUOTE) {
                const dqStart = pos;
                pos++;
                this.pos = pos;
                this.readDoubleQuoted(insideDoubleQuotes);
                pos = this.pos;
                text += this._dqText;
                if (bp) {
                    if (dqStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: dqStart,
                            value: litBuf,
                            text: src.slice(litStart, dqStart),
                        });
                        litBuf = "";
                    }
                    const dqText = src.slice(dqStart, pos);
                    parts.push({
                        type: "DoubleQuoted",
                        pos: dqStart,
                        end: pos,
                        text: dqText,
                        parts: this._dqParts ?? [
                            {
                                type: "Literal",
                                pos: dqStart + 1,
                                end: this._dqEnd,
                                value: this._dqText,
                                text: src.slice(dqStart + 1, this._dqEnd),
                            },
                        ],
                    });
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
                const dollarStart = pos;
                this.pos = pos;
                this.readDollar(insideDoubleQuotes);
                pos = this.pos;
                text += this._resultText;
                if (bp) {
                    if (this._resultPart) {
                        if (dollarStart > litStart) {
                            parts.push({
                                type: "Literal",
                                pos: litStart,
                                end: dollarStart,
                                value: litBuf,
                                text: src.slice(litStart, dollarStart),
                            });
                            litBuf = "";
                        }
                        parts.push(this._resultPart);
                        litStart = pos;
                    }
                    else {
                        litBuf += this._resultText;
                    }
                }
                continue;
            }
            if (ch === CH_BACKTICK) {
                const btStart = pos;
                this.pos = pos;
                this.readBacktickExpansion(insideDoubleQuotes);
                pos = this.pos;
                text += this._resultText;
                if (bp) {
                    if (btStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: btStart,
                            value: litBuf,
                            text: src.slice(litStart, btStart),
                        });
                        litBuf = "";
                    }
                    parts.push(this._resultPart);
                    litStart = pos;
                }
                continue;
            }
            if (!insideDoubleQuotes &&
                !arithmetic &&
                (ch === CH_LT || ch === CH_GT) &&
                pos + 1 < len &&
                src.charCodeAt(pos + 1) === CH_LPAREN) {
                const psStart = pos;
                this.pos = pos + 2;
                const inner = this.extractBalanced();
                pos = this.pos;
                const raw = src.slice(psStart, pos);
                text += raw;
                if (bp) {
                    if (psStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: psStart,
                            value: litBuf,
                            text: src.slice(litStart, psStart),
                        });
                        litBuf = "";
                    }
                    parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_SQUOTE)
                singleQuoted = !singleQuoted;
            text += src[pos];
            if (bp) {
                litBuf += src[pos];
                if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
                    hasGlobs = true;
            }
            pos++;
        }
        if (bp && pos > litStart)
            parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
        this.pos = pos;
        this._wordText = text;
        this._wordRaw = false;
        this._wordQuoted = false;
        this._wordHasExpansions = false;
        this._wordKeywordEligible = false;
        if (bp) {
            this._wordParts =
                parts.length > 1 || (parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral)) ? parts : null;
            if (hasGlobs)
                this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
        }
    }
    subFieldParts(start, end) {
        if (this._nestingDepth >= MAX_SYNTAX_NESTING)
            return undefined;
        return hasEmbeddedWordStructure(this.src, start, end)
            ? this.parseSubFieldWord(start, end).parts
            : parseGlobParts(this.src, start, end, undefined);
    }
    // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
    // the window [start, end) of the original source. Parsing in place — rather than against a
    // detached slice — gives the word and any nested substitutions absolute offsets, and
    // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
    // source, so every sub-field offset maps straight back.
    parseSubFieldWord(start, end, context = "word", arithmetic = false) {
        if (start >= end)
            return new WordImpl("", start, start);
        // Past the shared budget the sub-field keeps its raw text without parts.
        if (this._nestingDepth >= MAX_SYNTAX_NESTING)
            return new WordImpl(this.src.slice(start, end), start, end);
        this._nestingDepth++;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedPos = this.pos;
        const savedText = this._wordText;
        const savedParts = this._wordParts;
        const savedQuoted = this._wordQuoted;
        const savedKeywordEligible = this._wordKeywordEligible;
        this.srcEnd = end;
        this.pos = start;
        this.readInnerWordText(context === "quoted", arithmetic, context === "word");
        // text is the raw source span (so source.slice(pos, end) === text holds, as for every
        // other word); value resolves quotes via parts.
        const word = new WordImpl(this.src.slice(start, end), start, end);
        if (this._buildParts) {
            word.parts = this._wordParts ?? undefined;
        }
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this.pos = savedPos;
        this._wordText = savedText;
        this._wordParts = savedParts;
        this._wordQuoted = savedQuoted;
        this._wordKeywordEligible = savedKeywordEligible;
        this._nestingDepth--;
        return word;
    }
    skipSQ() {
        while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
            this.pos++;
        if (this.pos < this.srcEnd)
            this.pos++;
    }
    skipAnsiCQuoted() {
        const quotePos = this.pos - 1;
        const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
        this.pos = result.end;
        if (!result.closed)
            this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    }
    // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
    // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
    skipDQ() {
        const src = this.src;
        const len = this.srcEnd;
        this._unbalanced = false;
        if (this._nestingDepth < MAX_SYNTAX_NESTING) {
            while (this.pos < len) {
                const ch = src.charCodeAt(this.pos);
                if (ch === CH_DQUOTE) {
                    this.pos++;
                    return;
                }
                if (ch === CH_BACKSLASH) {
                    this.pos = Math.min(this.pos + 2, len);
                    continue;
                }
                if (ch === CH_BACKTICK)
                    break;
                if (ch === CH_DOLLAR) {
                    const next = src.charCodeAt(this.pos + 1);
                    if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
                        break;
                }
                this.pos++;
            }
        }
        this.extractBalanced(true, true);
    }
    skipSpacesAndTabs() {
        this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
    }
    readDoubleQuoted(unescapeAll = false) {
        const src = this.src;
        const len = this.srcEnd;
        const contentStart = this.pos;
        let hasExpansions = false;
        const bp = this._buildParts;
        const bt = bp || this._buildValue;
        // Fast path: pure literal content (no $, `, or \ — just find closing ")
        if (!bp) {
            let p = this.pos;
            while (p < len) {
                const c = src.charCodeAt(p);
                if (c === CH_DQUOTE) {
                    this._dqText = bt ? src.slice(contentStart, p) : "";
                    this._dqEnd = p;
                    this.pos = p + 1;
                    this._dqHasExpansions = false;
                    this._dqParts = null;
                    return;
                }
                if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
                    break;
                p++;
            }
            // Fall through to general path
        }
        let text = "";
        let parts = null;
        let litBuf = "";
        let litStart = bp ? this.pos : 0;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
            // Scan run of plain chars inside double quotes
            const runStart = this.pos;
            while (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
                    break;
                this.pos++;
            }
            if (bt && this.pos > runStart) {
                const chunk = src.slice(runStart, this.pos);
                text += chunk;
                if (bp)
                    litBuf += chunk;
            }
            if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
                break;
            const ch = src.charCodeAt(this.pos);
            if (ch === CH_BACKSLASH) {
                this.pos++;
                if (this.pos < len) {
                    const next = src.charCodeAt(this.pos);
                    if (next === CH_NL) {
                        this.pos++;
                        continue;
                    }
                    if (bt) {
                        if (unescapeAll ||
                            next === CH_DOLLAR ||
                            next === CH_BACKTICK ||
                            next === CH_DQUOTE ||
                            next === CH_BACKSLASH) {
                            const c = src[this.pos];
                            text += c;
                            if (bp)
                                litBuf += c;
                        }
                        else {
                            const pair = "\\" + src[this.pos];
                            text += pair;
                            if (bp)
                                litBuf += pair;
                        }
                    }
                    this.pos++;
                }
                continue;
            }
            if (ch === CH_DOLLAR) {
                // Inside double quotes `$"` and `$'` are a literal $: no locale string, no ANSI-C quote.
                const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
                if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
                    if (bt) {
                        text += "$";
                        if (bp)
                            litBuf += "$";
                    }
                    this.pos++;
                    continue;
                }
                const expStart = this.pos;
                this.readDollar(true);
                if (bt)
                    text += this._resultText;
                if (this._resultHasExpansion)
                    hasExpansions = true;
                if (bp) {
                    const rp = this._resultPart;
                    if (rp && isDQChild(rp)) {
                        if (!parts)
                            parts = [];
                        if (expStart > litStart) {
                            parts.push({
                                type: "Literal",
                                pos: litStart,
                                end: expStart,
                                value: litBuf,
                                text: src.slice(litStart, expStart),
                            });
                            litBuf = "";
                        }
                        parts.push(rp);
                        litStart = this.pos;
                    }
                    else {
                        litBuf += this._resultText;
                    }
                }
                continue;
            }
            if (ch === CH_BACKTICK) {
                const btStart = this.pos;
                this.readBacktickExpansion(true);
                if (bt)
                    text += this._resultText;
                hasExpansions = true;
                if (bp && this._resultPart && isDQChild(this._resultPart)) {
                    if (!parts)
                        parts = [];
                    if (btStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: btStart,
                            value: litBuf,
                            text: src.slice(litStart, btStart),
                        });
                        litBuf = "";
                    }
                    parts.push(this._resultPart);
                    litStart = this.pos;
                }
                continue;
            }
        }
        if (bp && parts && this.pos > litStart)
            parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
        this._dqEnd = this.pos;
        if (this.pos < len)
            this.pos++; // closing "
        else
            this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
        this._dqText = text;
        this._dqHasExpansions = hasExpansions;
        this._dqParts = parts;
    }
    readDollar(insideDoubleQuotes = false) {
        const dollarPos = this.pos;
        this.pos++; // skip $
        const src = this.src;
        const len = this.srcEnd;
        const bt = this._buildParts || this._buildValue;
        if (this.pos >= len) {
            this._resultText = "$";
            this._resultIsRaw = true;
            this._resultHasExpansion = false;
            this._resultPart = undefined;
            return;
        }
        const logicalPos = skipLineContinuations(src, this.pos, len);
        if (logicalPos > this.pos &&
            src.charCodeAt(logicalPos) === CH_LPAREN &&
            src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
            this.pos = logicalPos;
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_LPAREN) {
            if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                const savedPos = this.pos;
                const savedErrors = this.errors.length;
                this.readArithmeticExpansion(dollarPos);
                if (!this._notArithmetic)
                    return;
                this.errors.length = savedErrors;
                this.pos = savedPos;
            }
            this.readCommandSubstitution(dollarPos);
            return;
        }
        if (ch === CH_LBRACE) {
            const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
            if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
                this.readBraceCommandSubstitution();
                return;
            }
            if (after === CH_PIPE) {
                this.readValueSubstitution();
                return;
            }
            this.readParameterExpansion(insideDoubleQuotes);
            return;
        }
        if (ch === CH_SQUOTE) {
            this.pos++;
            if (bt) {
                const value = this.readAnsiCQuoted();
                this._resultText = value;
                this._resultPart = this._buildParts
                    ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value }
                    : undefined;
            }
            else {
                this.skipAnsiCQuoted();
                this._resultText = "";
                this._resultPart = undefined;
            }
            this._resultIsRaw = false;
            this._resultHasExpansion = false;
            return;
        }
        if (ch === CH_DQUOTE) {
            this.pos++;
            this.readDoubleQuoted(insideDoubleQuotes);
            this._resultText = this._dqText;
            this._resultIsRaw = false;
            this._resultHasExpansion = this._dqHasExpansions;
            if (this._buildParts) {
                const text = src.slice(dollarPos, this.pos);
                this._resultPart = {
                    type: "LocaleString",
                    pos: dollarPos,
                    end: this.pos,
                    text,
                    parts: this._dqParts ?? [
                        {
                            type: "Literal",
                            pos: dollarPos + 2,
                            end: this._dqEnd,
                            value: this._dqText,
                            text: src.slice(dollarPos + 2, this._dqEnd),
                        },
                    ],
                };
            }
            else {
                this._resultPart = undefined;
            }
            return;
        }
        if (ch === CH_AT ||
            ch === CH_STAR ||
            ch === CH_HASH ||
            ch === CH_QUESTION ||
            ch === CH_DASH ||
            ch === CH_DOLLAR ||
            ch === CH_BANG ||
            (ch >= CH_0 && ch <= CH_9)) {
            this.pos++;
            const text = bt ? src.slice(this.pos - 2, this.pos) : "";
            this._resultText = text;
            this._resultIsRaw = true;
            this._resultHasExpansion = false;
            this._resultPart = this._buildParts
                ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text }
                : undefined;
            return;
        }
        if (ch < 128 && isIdChar[ch] & 1) {
            const namePos = this.pos - 1;
            while (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c < 128 && isIdChar[c] & 2)
                    this.pos++;
                else
                    break;
            }
            const text = bt ? src.slice(namePos, this.pos) : "";
            this._resultText = text;
            this._resultIsRaw = true;
            this._resultHasExpansion = false;
            this._resultPart = this._buildParts
                ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text }
                : undefined;
            return;
        }
        // $[ expr ] is bash's deprecated spelling of $(( expr )). It runs to the matching ']',
        // so parentheses inside belong to the expansion instead of ending the word.
        if (ch === CH_LBRACKET) {
            const errorCount = this._errors === null ? 0 : this._errors.length;
            const close = this.findClosingArithmeticBracket(this.pos + 1);
            if (close !== -1) {
                const bodyStart = this.pos + 1;
                const body = src.slice(bodyStart, close);
                this.pos = close + 1;
                const text = bt ? src.slice(dollarPos, this.pos) : "";
                this._resultText = text;
                this._resultIsRaw = true;
                this._resultHasExpansion = false;
                this._resultPart = this._buildParts
                    ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart)
                    : undefined;
                return;
            }
            // A failed lookahead leaves `$` literal and the token path re-reads the scanned text.
            if (this._errors !== null)
                this._errors.length = errorCount;
        }
        this._resultText = "$";
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = undefined;
    }
    scanArithmeticBody() {
        this._notArithmetic = false;
        this._arithUnterminated = false;
        this.pos += 2;
        let depth = 1;
        let parenDepth = 0;
        let parentParenDepth = 0;
        let parenDepths;
        let reported = false;
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        while (this.pos < len && depth > 0) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH) {
                this.pos += this.pos + 1 < len ? 2 : 1;
            }
            else if (c === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
            }
            else if (c === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
            }
            else if (c === CH_BACKTICK) {
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                        this.pos++;
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
            }
            else if (c === CH_DOLLAR &&
                this.pos + 2 < len &&
                src.charCodeAt(this.pos + 1) === CH_LPAREN &&
                src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
                const dollarPos = this.pos;
                this.pos += 2;
                this.extractBalanced();
                if (this._unbalanced)
                    this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
            }
            else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
                const close = this.findClosingBrace(this.pos + 2, len);
                this.pos = close === -1 ? len : close + 1;
            }
            else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                this.pos += 2;
                this.extractBalanced();
            }
            else if (c === CH_LPAREN) {
                if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                    if (depth === 1)
                        parentParenDepth = parenDepth;
                    else
                        (parenDepths ?? (parenDepths = [])).push(parenDepth);
                    depth++;
                    parenDepth = 0;
                    if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
                        this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
                        reported = true;
                    }
                    this.pos += 2;
                }
                else {
                    // The expression parser stops building structure at this depth; report it here, while
                    // scanning, since the expression itself resolves lazily. Each enclosing `$((` of this
                    // scan parses one level deeper, so its parentheses count from there.
                    if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
                        this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
                        reported = true;
                    }
                    this.pos++;
                }
            }
            else if (c === CH_RPAREN && parenDepth > 0) {
                parenDepth--;
                this.pos++;
            }
            else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
                if (--depth === 0) {
                    this.pos += 2;
                    break;
                }
                parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
                this.pos += 2;
            }
            else if (c === CH_RPAREN && depth === 1) {
                // Bash reads `((` and `$((` as arithmetic only when the inner parenthesis pair is
                // immediately followed by `)`. It closed without one, so `((a) )` is nested subshells
                // and `$((a) || (b))` a command substitution; callers re-read from the start.
                this._notArithmetic = true;
                return "";
            }
            else {
                this.pos++;
            }
        }
        const bt = this._buildParts || this._buildValue;
        if (depth > 0) {
            this._arithUnterminated = true;
            return bt ? src.slice(start, this.pos) : "";
        }
        return bt ? src.slice(start, this.pos - 2) : "";
    }
    readArithmeticExpansion(dollarPos) {
        const bodyStart = this.pos + 2; // absolute offset of the body, past the "((" at this.pos
        const body = this.scanArithmeticBody();
        if (this._notArithmetic)
            return;
        if (this._arithUnterminated)
            this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
        const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : undefined;
    }
    arithmeticExpansion(pos, text, body, bodyStart) {
        return new ArithmeticExpansionImpl(pos, this.pos, text, {
            source: this.src,
            body,
            offset: bodyStart,
            depth: this._nestingDepth,
            context: this.substitutionContext,
        });
    }
    readArithmeticCommand(out, tokenStart) {
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        const body = this.scanArithmeticBody();
        this._buildValue = savedBuildValue;
        if (this._arithUnterminated)
            this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
        setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
    }
    readCommandSubstitution(dollarPos) {
        const openPos = this.pos;
        this.pos++; // skip (
        // extractBalanced returns the inner text without the closing paren, so it
        // stays correct when the input ended before that paren was reached.
        const inner = this.extractBalanced();
        if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
        const bt = this._buildParts || this._buildValue;
        const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
        const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
        this._resultText = text;
        this._resultIsRaw = openPos === dollarPos + 1;
        this._resultHasExpansion = true;
        if (this._buildParts) {
            this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
        }
        else {
            this._resultPart = undefined;
        }
    }
    readBraceCommandSubstitution() {
        this.readBraceSubstitution(1);
    }
    readValueSubstitution() {
        this.readBraceSubstitution(2);
    }
    readBraceSubstitution(skip) {
        const dollarPos = this.pos - 1;
        this.pos += skip;
        const src = this.src;
        const len = this.srcEnd;
        let depth = 1;
        const start = this.pos;
        while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_LBRACE)
                depth++;
            else if (c === CH_RBRACE) {
                if (--depth === 0) {
                    this.pos++;
                    break;
                }
            }
            else if (c === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
                continue;
            }
            else if (c === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
                continue;
            }
            else if (c === CH_BACKSLASH)
                this.pos++;
            this.pos++;
        }
        this._resultIsRaw = true;
        this._resultHasExpansion = true;
        if (this._buildParts || this._buildValue) {
            const rawInner = src.slice(start, this.pos - 1);
            const inner = rawInner.trim();
            const text = src.slice(dollarPos, this.pos);
            this._resultText = text;
            if (this._buildParts) {
                const innerStart = start + (rawInner.length - rawInner.trimStart().length);
                this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
            }
            else {
                this._resultPart = undefined;
            }
        }
        else {
            this._resultText = "";
            this._resultPart = undefined;
        }
    }
    readBacktickExpansion(insideDoubleQuotes = false) {
        this.pos++; // skip opening `
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        if (!this._buildParts && !this._buildValue) {
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
                    this.pos++;
                this.pos++;
            }
            if (this.pos < len)
                this.pos++;
            else
                this.errors.push({ message: "unterminated backtick", pos: start - 1 });
            this._resultText = "";
            this._resultIsRaw = false;
            this._resultHasExpansion = true;
            this._resultPart = undefined;
            return;
        }
        let inner = "";
        let hasEscapes = false;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
                hasEscapes = true;
                break;
            }
            this.pos++;
        }
        if (!hasEscapes) {
            inner = src.slice(start, this.pos);
        }
        else {
            inner = src.slice(start, this.pos);
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
                    this.pos++;
                    if (this.pos < len) {
                        const c = src.charCodeAt(this.pos);
                        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || (insideDoubleQuotes && c === CH_DQUOTE)) {
                            inner += src[this.pos];
                        }
                        else {
                            inner += "\\" + src[this.pos];
                        }
                        this.pos++;
                    }
                }
                else {
                    const runStart = this.pos;
                    while (this.pos < len) {
                        const c = src.charCodeAt(this.pos);
                        if (c === CH_BACKTICK || c === CH_BACKSLASH)
                            break;
                        this.pos++;
                    }
                    inner += src.slice(runStart, this.pos);
                }
            }
        }
        if (this.pos < len)
            this.pos++; // closing `
        else
            this.errors.push({ message: "unterminated backtick", pos: start - 1 });
        const text = src.slice(start - 1, this.pos); // raw source including backticks
        this._resultText = inner;
        this._resultHasExpansion = true;
        if (this._buildParts) {
            this._resultPart = hasEscapes
                ? this.decodedCommandExpansion(start - 1, text, inner)
                : this.commandExpansion(start - 1, text, start, inner);
        }
        else {
            this._resultPart = undefined;
        }
    }
    readParameterExpansion(insideDoubleQuotes) {
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos; // at {
        this.pos++;
        let depth = 1;
        let reported = false;
        while (this.pos < len && depth > 0) {
            const ch = src.charCodeAt(this.pos);
            if (ch === CH_DOLLAR) {
                // Dispatch forward: `$$` consumes its own second `$`, so a `{` after it is literal.
                const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
                if (next === CH_LBRACE) {
                    depth++;
                    if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
                        this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
                        reported = true;
                    }
                    this.pos += 2;
                    continue;
                }
                if (next === CH_DOLLAR) {
                    this.pos += 2;
                    continue;
                }
                if (next === CH_LPAREN) {
                    const dollarPos = this.pos;
                    this.pos += 2;
                    this.extractBalanced();
                    if (this._unbalanced)
                        this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
                    continue;
                }
            }
            else if (ch === CH_BACKTICK) {
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                        this.pos++;
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
                continue;
            }
            else if (ch === CH_RBRACE) {
                if (--depth === 0) {
                    this.pos++;
                    break;
                }
            }
            else if (ch === CH_BACKSLASH) {
                if (this.pos + 1 < len)
                    this.pos++;
            }
            else if (ch === CH_SQUOTE) {
                this.pos++;
                if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
                    this.skipAnsiCQuoted();
                else
                    this.skipSQ();
                continue;
            }
            else if (ch === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
                continue;
            }
            this.pos++;
        }
        const closed = depth === 0;
        if (!closed)
            this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
        const text = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        if (this._buildParts) {
            const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
            this._resultPart = this.parseParamInner(text, inner, start + 1, insideDoubleQuotes);
        }
        else {
            this._resultPart = undefined;
        }
    }
    // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
    // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
    // that absolute window.
    parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
        const result = {
            type: "ParameterExpansion",
            pos: innerStart - 2,
            end: this.pos,
            text,
            parameter: "",
            parameterPos: innerStart,
            parameterEnd: innerStart,
            prefix: undefined,
            index: undefined,
            operation: undefined,
        };
        const ilen = inner.length;
        if (ilen === 0)
            return result;
        const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
        const closeBracket = (start) => {
            const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
            return close === -1 ? -1 : close - innerStart;
        };
        let i = 0;
        if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
            result.prefix = "!";
            i = 1;
        }
        if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
            const nameEnd = this.scanParamName(inner, 1);
            let parameterEnd = nameEnd;
            let indexEnd = -1;
            if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
                indexEnd = closeBracket(parameterEnd + 1);
                if (indexEnd !== -1)
                    parameterEnd = indexEnd + 1;
            }
            if (nameEnd > 1 && parameterEnd === ilen) {
                result.prefix = "#";
                result.parameter = inner.slice(1, nameEnd);
                result.parameterPos = innerStart + 1;
                result.parameterEnd = innerStart + nameEnd;
                if (indexEnd !== -1)
                    result.index = sub(nameEnd + 1, indexEnd, "embedded");
                return result;
            }
        }
        const nameStart = i;
        i = this.scanParamName(inner, i);
        result.parameter = inner.slice(nameStart, i);
        result.parameterPos = innerStart + nameStart;
        result.parameterEnd = innerStart + i;
        if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
            const closeB = closeBracket(i + 1);
            if (closeB !== -1) {
                result.index = sub(i + 1, closeB, "embedded");
                i = closeB + 1;
            }
        }
        if (i >= ilen)
            return result;
        const pos = innerStart + i;
        const end = innerStart + ilen;
        const opChar = inner.charCodeAt(i);
        const nextChar = inner.charCodeAt(i + 1);
        const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
        if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
            const operandStart = i + (opChar === CH_COLON ? 2 : 1);
            result.operation = {
                type: "Default",
                pos,
                end,
                operatorEnd: innerStart + operandStart,
                operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
                operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word"),
            };
            return result;
        }
        if (opChar === CH_COLON) {
            i++;
            const sliceStart = innerStart + i;
            const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
                return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
            });
            result.operation = {
                type: "Slice",
                pos,
                end,
                operatorEnd: sliceStart,
                operator: ":",
                offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
                length: colonIdx === -1 ? undefined : sub(i + colonIdx + 1, ilen, "embedded"),
            };
            return result;
        }
        if (opChar === CH_HASH || opChar === CH_PERCENT) {
            const doubled = nextChar === opChar;
            const operator = opChar === CH_HASH ? (doubled ? "##" : "#") : doubled ? "%%" : "%";
            const operandStart = i + (doubled ? 2 : 1);
            result.operation = {
                type: "Remove",
                pos,
                end,
                operatorEnd: innerStart + operandStart,
                operator,
                operand: sub(operandStart, ilen),
            };
            return result;
        }
        if (opChar === CH_SLASH) {
            i++;
            let operator = "/";
            if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
                operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
                i++;
            }
            let separatorStart = i;
            if (nextChar === CH_SLASH) {
                // After // a leading slash belongs to the pattern; /# and /% allow empty patterns.
                separatorStart = skipLineContinuations(inner, i, ilen);
                if (inner.charCodeAt(separatorStart) === CH_SLASH)
                    separatorStart++;
            }
            const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
            const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
            result.operation = {
                type: "Replace",
                pos,
                end,
                operatorEnd: innerStart + i,
                operator,
                pattern: sub(i, patternEnd),
                replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen),
            };
            return result;
        }
        if (opChar === CH_CARET || opChar === CH_COMMA) {
            const doubled = nextChar === opChar;
            const operator = opChar === CH_CARET ? (doubled ? "^^" : "^") : doubled ? ",," : ",";
            const operandStart = i + (doubled ? 2 : 1);
            result.operation = {
                type: "CaseModification",
                pos,
                end,
                operatorEnd: innerStart + operandStart,
                operator,
                operand: operandStart === ilen ? undefined : sub(operandStart, ilen),
            };
            return result;
        }
        if (result.prefix === "!" &&
            result.index === undefined &&
            i + 1 === ilen &&
            (opChar === CH_AT || opChar === CH_STAR)) {
            result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
            return result;
        }
        if (opChar === CH_AT) {
            result.operation = {
                type: "Transform",
                pos,
                end,
                operatorEnd: pos + 1,
                operator: "@",
                operand: sub(i + 1, ilen),
            };
            return result;
        }
        result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
        return result;
    }
    findNestedShellEnd(start, end, quoted) {
        const ch = this.src.charCodeAt(start);
        if (ch === CH_BACKTICK) {
            let pos = start + 1;
            while (pos < end) {
                const current = this.src.charCodeAt(pos);
                if (current === CH_BACKSLASH) {
                    pos += 2;
                    continue;
                }
                pos++;
                if (current === CH_BACKTICK)
                    return pos;
            }
            return end;
        }
        let close;
        if (ch === CH_DOLLAR) {
            const next = start + 1;
            if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
                close = this.findClosingBrace(next + 1, end);
            }
            else {
                const open = skipLineContinuations(this.src, next, end);
                if (open >= end || this.src.charCodeAt(open) !== CH_LPAREN)
                    return start;
                close = this.findClosingParenthesis(open + 1, end);
            }
        }
        else {
            const open = start + 1;
            if (quoted || (ch !== CH_LT && ch !== CH_GT) || open >= end || this.src.charCodeAt(open) !== CH_LPAREN) {
                return start;
            }
            close = this.findClosingParenthesis(open + 1, end);
        }
        return close === -1 ? end : close + 1;
    }
    scanParamName(s, start) {
        let i = start;
        if (i >= s.length)
            return i;
        const c = s.charCodeAt(i);
        // Special single-char params
        if (c === CH_AT ||
            c === CH_STAR ||
            c === CH_HASH ||
            c === CH_QUESTION ||
            c === CH_DASH ||
            c === CH_DOLLAR ||
            c === CH_BANG) {
            return i + 1;
        }
        // Digits
        if (c >= CH_0 && c <= CH_9) {
            while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
                i++;
            return i;
        }
        // Regular name: [a-zA-Z_][a-zA-Z0-9_]*
        if ((c >= CH_a && c <= CH_z) || (c >= CH_A && c <= CH_Z) || c === CH_UNDERSCORE) {
            i++;
            while (i < s.length) {
                const ch = s.charCodeAt(i);
                if ((ch >= CH_a && ch <= CH_z) ||
                    (ch >= CH_A && ch <= CH_Z) ||
                    (ch >= CH_0 && ch <= CH_9) ||
                    ch === CH_UNDERSCORE)
                    i++;
                else
                    break;
            }
        }
        return i;
    }
    readAnsiCQuoted() {
        const quotePos = this.pos - 1;
        const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
        this.pos = result.end;
        if (!result.closed)
            this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
        return result.value;
    }
    // Quotes resume when a nested substitution returns to their parenthesis depth.
    extractBalanced(useGrammar = true, quoteOnly = false) {
        const src = this.src;
        const len = this.srcEnd;
        const bt = this._buildParts || this._buildValue;
        let depth = quoteOnly ? 0 : 1;
        const start = this.pos;
        this._unbalanced = false;
        const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : undefined;
        if (knownEnd !== undefined && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
            this.pos = knownEnd;
            return bt ? src.slice(start, knownEnd - 1) : "";
        }
        let wordStart = true;
        // Fast path: scan for simple cases with no nested quotes/parens/case. Nothing here
        // opens a paren — `(` breaks to the slow path — so depth stays 1 and the first `)`
        // closes the construct.
        while (!quoteOnly && this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_RPAREN) {
                const result = bt ? src.slice(start, this.pos) : "";
                this.pos++;
                return result;
            }
            else if (c === CH_LPAREN ||
                c === CH_BACKSLASH ||
                c === CH_SQUOTE ||
                c === CH_DQUOTE ||
                c === CH_BACKTICK ||
                (c === CH_DOLLAR &&
                    (src.charCodeAt(this.pos + 1) === CH_SQUOTE ||
                        src.charCodeAt(this.pos + 1) === CH_DOLLAR ||
                        src.charCodeAt(this.pos + 1) === CH_LBRACE))) {
                break;
            }
            else if (c === CH_HASH && wordStart) {
                break;
            }
            else if (c === 99 /* c */ &&
                wordStart &&
                this.pos + 3 < len &&
                src.charCodeAt(this.pos + 1) === 97 /* a */ &&
                src.charCodeAt(this.pos + 2) === 115 /* s */ &&
                src.charCodeAt(this.pos + 3) === 101 /* e */ &&
                (this.pos + 4 >= len || (src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1))) {
                break;
            }
            else {
                if (c === CH_LT && this.pos + 1 < len) {
                    const next = src.charCodeAt(this.pos + 1);
                    if (next === CH_LT || next === CH_BACKSLASH)
                        break;
                }
                wordStart = c < 128 && (charType[c] & 1) !== 0;
                this.pos++;
            }
        }
        // Slow path: just track position (source is copied verbatim, so slice at end)
        const errorCount = this._errors?.length ?? 0;
        let caseDepth = 0;
        // Parentheses opened since the innermost `case` began. A `)` only terminates a case
        // pattern when nothing is open — otherwise it closes a pattern's leading `(`, an
        // extglob group, or a subshell in the case body, and must rebalance `depth`.
        let caseParens = 0;
        // `case` words that cannot open a statement. The next `esac` is taken as such a word's argument
        // partner (`echo case esac`, `[[ case && esac ]]`) rather than the end of a statement.
        let argumentCases = 0;
        // Word-form parens resume mid-word; grammar parens resume where `#` can open a comment.
        const wordStartAfterParen = [];
        let pendingDelims = null;
        let scripts;
        let arithBase = -1;
        // A `$((` extent is found by bash's arithmetic scanner, where `#` is ordinary, and keeps
        // that extent even for a command body. The two chars before `start` are the delimiter.
        let arithExtent = start >= 2 &&
            src.charCodeAt(start) === CH_LPAREN &&
            src.charCodeAt(start - 1) === CH_LPAREN &&
            src.charCodeAt(start - 2) === CH_DOLLAR;
        let substitutions = 0;
        let reported = false;
        const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
        let quotedDepth = quoteOnly ? 1 : 0;
        let parameterDepth = 0;
        let arithmeticOpens;
        let continuedDollarPos = -1;
        let continuedParenPos = -1;
        let escapedEnd = -1;
        let lastParenEnd = -1;
        let checkedGrammar = false;
        while (this.pos < len && (depth > 0 || quotes.length > 0)) {
            let ch = src.charCodeAt(this.pos);
            // A negative index would leave V8's fast array path, so guard the empty stack.
            const quote = quotes.length === 0 ? undefined : quotes[quotes.length - 1];
            if (quote !== undefined && quote.depth === depth) {
                let commandOpen = false;
                if (ch === CH_BACKSLASH) {
                    this.pos = Math.min(this.pos + 2, len);
                    continue;
                }
                if (ch === quote.close) {
                    quotes.pop();
                    if (ch === CH_DQUOTE)
                        quotedDepth--;
                    else
                        parameterDepth--;
                    this.pos++;
                    if (quoteOnly && depth === 0 && quotes.length === 0)
                        return "";
                    continue;
                }
                if (ch === CH_DQUOTE) {
                    quotes.push({ close: CH_DQUOTE, depth });
                    quotedDepth++;
                }
                else if (ch === CH_SQUOTE && quote.close === CH_RBRACE) {
                    this.pos++;
                    this.skipSQ();
                    continue;
                }
                else if (ch === CH_BACKTICK) {
                    this.pos++;
                    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                        if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                            this.pos++;
                        if (this.pos < len)
                            this.pos++;
                    }
                    if (this.pos < len)
                        this.pos++;
                    continue;
                }
                else if (ch === CH_DOLLAR) {
                    const next = src.charCodeAt(this.pos + 1);
                    if (next === CH_SQUOTE && quote.close === CH_RBRACE) {
                        this.pos += 2;
                        this.skipAnsiCQuoted();
                        continue;
                    }
                    if (next === CH_LBRACE) {
                        quotes.push({ close: CH_RBRACE, depth });
                        parameterDepth++;
                        this.pos++;
                    }
                    else if (next === CH_LPAREN) {
                        this.pos++;
                        ch = CH_LPAREN;
                        commandOpen = true;
                    }
                    else if (next === CH_DOLLAR) {
                        // `$$` is one parameter unless `(` follows: Bash's quote scanner then reads `$` + `$(`.
                        this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
                        continue;
                    }
                }
                if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
                    this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
                    reported = true;
                }
                if (!commandOpen) {
                    // Plain text changes no depth, so the rest of the run needs no further checks.
                    this.pos++;
                    while (this.pos < len) {
                        const c = src.charCodeAt(this.pos);
                        if (c === CH_BACKSLASH ||
                            c === CH_DQUOTE ||
                            c === CH_DOLLAR ||
                            c === CH_BACKTICK ||
                            c === CH_RBRACE ||
                            c === CH_SQUOTE)
                            break;
                        this.pos++;
                    }
                    continue;
                }
            }
            // The grammar resolves whether '#' after ')' is a comment, including inside array subscripts.
            if (ch === CH_HASH &&
                lastParenEnd !== -1 &&
                !arithExtent &&
                arithBase < 0 &&
                useGrammar &&
                !checkedGrammar &&
                this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING &&
                skipBlanks(src, lastParenEnd, len) === this.pos) {
                checkedGrammar = true;
                const scope = scripts?.[scripts.length - 1];
                const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
                if (end !== -1) {
                    if (scope === undefined) {
                        this.pos = end;
                        return bt ? src.slice(start, end - 1) : "";
                    }
                    // Rejoin the closing-parenthesis path so the proven script end restores its enclosing scope.
                    this.pos = end - 1;
                    depth = scope.depth + 1;
                    caseDepth = 0;
                    caseParens = 0;
                    argumentCases = 0;
                    wordStartAfterParen.length = scope.parens + 1;
                    ch = CH_RPAREN;
                }
            }
            if (ch === CH_LPAREN) {
                // An escaped character (`\$(`) is text, not a substitution or extglob prefix.
                const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
                const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
                const wordParen = commandDollarPos !== -1 ||
                    prev === CH_LT ||
                    prev === CH_GT ||
                    prev === CH_EQ ||
                    prev === CH_AT ||
                    prev === CH_QUESTION ||
                    prev === CH_STAR ||
                    prev === CH_PLUS ||
                    prev === CH_BANG ||
                    (prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false) ||
                    (arithExtent && this.pos === start);
                const script = (commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN) ||
                    ((prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent);
                if (script) {
                    (scripts ?? (scripts = [])).push({
                        start: this.pos + 1,
                        dollar: commandDollarPos,
                        depth,
                        parens: wordStartAfterParen.length,
                        caseDepth,
                        caseParens,
                        argumentCases,
                        arithBase,
                        arithExtent,
                        substitutions,
                        checkedGrammar,
                        pendingDelims,
                    });
                    caseDepth = 0;
                    caseParens = 0;
                    argumentCases = 0;
                    arithBase = -1;
                    arithExtent = false;
                    checkedGrammar = false;
                    pendingDelims = null;
                }
                wordStartAfterParen.push(!wordParen);
                wordStart = true;
                // (( opens arithmetic — suppress heredoc detection until the parens
                // rebalance so shift operators inside aren't mistaken for heredocs
                if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                    arithBase = depth;
                }
                if (commandDollarPos !== -1) {
                    if (script)
                        substitutions++;
                    else
                        (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
                    if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) >
                        MAX_SYNTAX_NESTING &&
                        !reported) {
                        this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
                        reported = true;
                    }
                }
                continuedDollarPos = -1;
                continuedParenPos = -1;
                depth++;
                if (caseDepth > 0)
                    caseParens++;
                this.pos++;
            }
            else if (ch === CH_RPAREN) {
                if (caseDepth > 0 && caseParens === 0) {
                    this.pos++;
                    wordStart = true;
                }
                else {
                    if (caseDepth > 0)
                        caseParens--;
                    depth--;
                    if (depth === 0 && !quoteOnly) {
                        const result = bt ? src.slice(start, this.pos) : "";
                        this.pos++;
                        return result;
                    }
                    if (depth <= arithBase)
                        arithBase = -1;
                    if (arithmeticOpens !== undefined) {
                        while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
                            arithmeticOpens.pop();
                    }
                    wordStart = wordStartAfterParen.pop() ?? true;
                    this.pos++;
                    const scope = scripts?.[scripts.length - 1];
                    if (scope !== undefined && scope.depth === depth) {
                        scripts.pop();
                        caseDepth = scope.caseDepth;
                        caseParens = scope.caseParens;
                        argumentCases = scope.argumentCases;
                        arithBase = scope.arithBase;
                        arithExtent = scope.arithExtent;
                        substitutions = scope.substitutions;
                        checkedGrammar = scope.checkedGrammar;
                        pendingDelims = scope.pendingDelims;
                    }
                }
                lastParenEnd = this.pos;
            }
            else if (ch === CH_BACKSLASH) {
                if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
                    const logicalPos = skipLineContinuations(src, this.pos, len);
                    if (logicalPos > this.pos &&
                        src.charCodeAt(logicalPos) === CH_LPAREN &&
                        src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
                        continuedDollarPos = this.pos - 1;
                        continuedParenPos = logicalPos;
                    }
                }
                this.pos++;
                if (this.pos < len) {
                    if (src.charCodeAt(this.pos) !== CH_NL) {
                        wordStart = false;
                    }
                    this.pos++;
                }
                escapedEnd = this.pos;
            }
            else if (ch === CH_DOLLAR) {
                const next = src.charCodeAt(++this.pos);
                if (next === CH_SQUOTE) {
                    this.pos++;
                    this.skipAnsiCQuoted();
                }
                else if (next === CH_DOLLAR) {
                    this.pos++;
                }
                else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
                    // `${` opens a parameter expansion; `<<`, `)` and `#` inside it are pattern text. The
                    // `${ cmd; }` and `${|cmd; }` command forms keep the plain scan, as readDollar dispatches them.
                    quotes.push({ close: CH_RBRACE, depth });
                    parameterDepth++;
                    this.pos++;
                }
                wordStart = false;
            }
            else if (ch === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
                wordStart = false;
            }
            else if (ch === CH_DQUOTE) {
                quotes.push({ close: CH_DQUOTE, depth });
                quotedDepth++;
                this.pos++;
                wordStart = false;
            }
            else if (ch === CH_BACKTICK) {
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                        this.pos++;
                    if (this.pos < len)
                        this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
                wordStart = false;
            }
            else if (ch === CH_LT && arithBase < 0) {
                const second = skipLineContinuations(src, this.pos + 1, len);
                if (second >= len || src.charCodeAt(second) !== CH_LT) {
                    this.pos++;
                    wordStart = true;
                    continue;
                }
                // << is a heredoc operator even in case-pattern position — unquoted <<
                // inside a pattern is a bash syntax error, so no caseDepth gate here
                const op = this.readHereOperator(second);
                if (op !== "<<<") {
                    this.skipSpacesAndTabs();
                    this.readHereDocDelimiter();
                    // Empty unquoted delimiter means there was no delimiter word (`<< )`)
                    if (this._hereDelim || this._hereQuoted) {
                        (pendingDelims ?? (pendingDelims = [])).push({
                            delimiter: this._hereDelim,
                            strip: op === "<<-",
                            quoted: this._hereQuoted,
                        });
                    }
                }
                wordStart = false;
            }
            else if (ch === CH_NL && pendingDelims) {
                this.pos++;
                for (const hd of pendingDelims)
                    this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
                pendingDelims = null;
                wordStart = true;
            }
            else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
                // Word-boundary # opens a comment — opaque up to (not including) the
                // newline, so quotes and << inside it stay inert
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
                    this.pos++;
            }
            else {
                const wStart = this.pos;
                while (this.pos < len) {
                    const wc = src.charCodeAt(this.pos);
                    if (wc < 128 && charType[wc])
                        break;
                    this.pos++;
                }
                if (this.pos > wStart) {
                    const wLen = this.pos - wStart;
                    if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
                        const c0 = src.charCodeAt(wStart);
                        if (c0 === 99 &&
                            src.charCodeAt(wStart + 1) === 97 &&
                            src.charCodeAt(wStart + 2) === 115 &&
                            src.charCodeAt(wStart + 3) === 101) {
                            if (opensCaseStatement(src, this.pos, len))
                                caseDepth++;
                            else
                                argumentCases++;
                        }
                        else if (c0 === 101 &&
                            src.charCodeAt(wStart + 1) === 115 &&
                            src.charCodeAt(wStart + 2) === 97 &&
                            src.charCodeAt(wStart + 3) === 99) {
                            if (argumentCases > 0)
                                argumentCases--;
                            else if (caseDepth > 0 && --caseDepth === 0)
                                caseParens = 0;
                        }
                    }
                    wordStart = false;
                }
                else {
                    const wc = src.charCodeAt(this.pos);
                    wordStart = wc < 128 && (charType[wc] & 1) !== 0;
                    this.pos++;
                }
            }
        }
        // The scan ran out of input, for example after taking `<<` in a subscript for a heredoc or an
        // argument `case` for a keyword: the grammar decides. Inputs the scan closes never get here.
        if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
            const end = this.findSubstitutionEnd(start, len);
            if (end !== -1) {
                const errors = this._errors;
                if (errors !== null && errors.length > errorCount) {
                    const kept = errors.slice(errorCount).filter((error) => error.pos < end);
                    errors.length = errorCount;
                    errors.push(...kept);
                }
                this.pos = end;
                return bt ? src.slice(start, end - 1) : "";
            }
        }
        // Ran out of input before the closing paren. A quoted scan owns the `$(` it opened: the
        // outermost one left open is reported here, since no token read revisits this text.
        this._unbalanced = true;
        if (quoteOnly && scripts !== undefined && scripts.length > 0) {
            this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
        }
        return bt ? src.slice(start, this.pos) : "";
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/arithmetic.js



function opPrec(op) {
    switch (op) {
        case ",":
            return 1;
        case "=":
        case "+=":
        case "-=":
        case "*=":
        case "/=":
        case "%=":
        case "<<=":
        case ">>=":
        case "&=":
        case "|=":
        case "^=":
            return 2;
        case "||":
            return 4;
        case "&&":
            return 5;
        case "|":
            return 6;
        case "^":
            return 7;
        case "&":
            return 8;
        case "==":
        case "!=":
            return 9;
        case "<":
        case "<=":
        case ">":
        case ">=":
            return 10;
        case "<<":
        case ">>":
            return 11;
        case "+":
        case "-":
            return 12;
        case "*":
        case "/":
        case "%":
            return 13;
        case "**":
            return 14;
        case "?":
            return 3;
        default:
            return -1;
    }
}
function trimEnd(src, start, end) {
    while (end > start) {
        const c = src.charCodeAt(end - 1);
        if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
            break;
        end--;
    }
    return end;
}
function opRightAssoc(op) {
    switch (op) {
        case "=":
        case "+=":
        case "-=":
        case "*=":
        case "/=":
        case "%=":
        case "<<=":
        case ">>=":
        case "&=":
        case "|=":
        case "^=":
        case "**":
            return true;
        default:
            return false;
    }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
    let pos = 0;
    const len = src.length;
    const initialWordCount = collector?.embeddedWords.length ?? 0;
    function makeWord(start, end, embedded = false) {
        const node = {
            type: "ArithmeticWord",
            pos: start + offset,
            end: end + offset,
            value: src.slice(start, end),
            parts: undefined,
        };
        if (embedded)
            collector?.embeddedWords.push(node);
        return node;
    }
    function skipWS() {
        while (pos < len) {
            const c = src.charCodeAt(pos);
            if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
                pos++;
            else
                break;
        }
    }
    function tryReadBinOp() {
        if (pos >= len)
            return null;
        const c = src.charCodeAt(pos);
        const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
        switch (c) {
            case CH_COMMA:
                pos++;
                return ",";
            case CH_EQ:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "==";
                }
                pos++;
                return "=";
            case CH_BANG:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "!=";
                }
                return null; // unary
            case CH_LT:
                if (nc === CH_LT) {
                    if (nnc === CH_EQ) {
                        pos += 3;
                        return "<<=";
                    }
                    pos += 2;
                    return "<<";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return "<=";
                }
                pos++;
                return "<";
            case CH_GT:
                if (nc === CH_GT) {
                    if (nnc === CH_EQ) {
                        pos += 3;
                        return ">>=";
                    }
                    pos += 2;
                    return ">>";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return ">=";
                }
                pos++;
                return ">";
            case CH_PLUS:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "+=";
                }
                if (nc === CH_PLUS)
                    return null; // postfix/prefix, not binary
                pos++;
                return "+";
            case CH_DASH:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "-=";
                }
                if (nc === CH_DASH)
                    return null; // postfix/prefix, not binary
                pos++;
                return "-";
            case CH_STAR:
                if (nc === CH_STAR) {
                    pos += 2;
                    return "**";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return "*=";
                }
                pos++;
                return "*";
            case CH_SLASH:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "/=";
                }
                pos++;
                return "/";
            case CH_PERCENT:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "%=";
                }
                pos++;
                return "%";
            case CH_PIPE:
                if (nc === CH_PIPE) {
                    pos += 2;
                    return "||";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return "|=";
                }
                pos++;
                return "|";
            case CH_AMP:
                if (nc === CH_AMP) {
                    pos += 2;
                    return "&&";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return "&=";
                }
                pos++;
                return "&";
            case CH_CARET:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "^=";
                }
                pos++;
                return "^";
            case CH_QUESTION:
                pos++;
                return "?";
            default:
                return null;
        }
    }
    function skipTruncatedUnary() {
        skipWS();
        while (pos < len) {
            const c = src.charCodeAt(pos);
            if (c !== CH_BANG && c !== CH_TILDE && c !== CH_PLUS && c !== CH_DASH)
                break;
            if (src.charCodeAt(pos + 1) === CH_EQ)
                break;
            pos++;
            skipWS();
        }
        if (src.charCodeAt(pos) === CH_LPAREN) {
            let groups = 1;
            pos++;
            while (pos < len && groups > 0) {
                const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
                if (wordEnd > pos + offset) {
                    pos = wordEnd - offset;
                    continue;
                }
                const c = src.charCodeAt(pos++);
                if (c === CH_LPAREN)
                    groups++;
                else if (c === CH_RPAREN)
                    groups--;
            }
        }
        else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
            parseAtom(0);
        }
        skipWS();
        const c = src.charCodeAt(pos);
        if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
            pos += 2;
    }
    function recoverExpression(minPrec) {
        skipWS();
        const start = pos;
        if (start === len)
            return makeWord(start, start);
        const wordCount = collector?.embeddedWords.length ?? 0;
        let ternaries = 0;
        for (;;) {
            skipTruncatedUnary();
            skipWS();
            if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
                ternaries--;
                pos++;
                continue;
            }
            const saved = pos;
            const op = tryReadBinOp();
            if (op === null || (ternaries === 0 && opPrec(op) < minPrec)) {
                pos = saved;
                break;
            }
            if (op === "?")
                ternaries++;
        }
        if (collector)
            collector.embeddedWords.length = wordCount;
        return makeWord(start, trimEnd(src, start, pos));
    }
    function parseBinExpr(minPrec, depth) {
        if (depth > MAX_SYNTAX_NESTING)
            return recoverExpression(minPrec);
        let left = parseUnaryExpr(depth);
        while (true) {
            skipWS();
            if (pos >= len)
                break;
            const saved = pos;
            const op = tryReadBinOp();
            if (!op)
                break;
            // Ternary
            if (op === "?") {
                if (opPrec(op) < minPrec) {
                    pos = saved;
                    break;
                }
                const consequent = parseBinExpr(1, depth + 1);
                skipWS();
                if (pos < len && src.charCodeAt(pos) === CH_COLON)
                    pos++;
                const alternate = parseBinExpr(3, depth + 1);
                left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
                continue;
            }
            const prec = opPrec(op);
            if (prec < minPrec) {
                pos = saved;
                break;
            }
            const nextPrec = opRightAssoc(op) ? prec : prec + 1;
            const right = parseBinExpr(nextPrec, depth + 1);
            left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
        }
        return left;
    }
    function parseUnaryExpr(depth) {
        skipWS();
        if (depth > MAX_SYNTAX_NESTING)
            return recoverExpression(15);
        if (pos >= len)
            return makeWord(pos, pos);
        const start = pos;
        const c = src.charCodeAt(pos);
        const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        // Prefix ++ --
        if (c === CH_PLUS && nc === CH_PLUS) {
            pos += 2;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "++", operand, prefix: true };
        }
        if (c === CH_DASH && nc === CH_DASH) {
            pos += 2;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "--", operand, prefix: true };
        }
        // Unary ! ~ + -
        if (c === CH_BANG) {
            pos++;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "!", operand, prefix: true };
        }
        if (c === CH_TILDE) {
            pos++;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "~", operand, prefix: true };
        }
        if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
            pos++;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "+", operand, prefix: true };
        }
        if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
            pos++;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "-", operand, prefix: true };
        }
        return parsePostfixExpr(depth);
    }
    function parsePostfixExpr(depth) {
        const operand = parseAtom(depth);
        skipWS();
        if (pos + 1 < len) {
            const c = src.charCodeAt(pos);
            const nc = src.charCodeAt(pos + 1);
            if (c === CH_PLUS && nc === CH_PLUS) {
                pos += 2;
                return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
            }
            if (c === CH_DASH && nc === CH_DASH) {
                pos += 2;
                return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
            }
        }
        return operand;
    }
    function parseAtom(depth) {
        skipWS();
        if (pos >= len)
            return makeWord(pos, pos);
        const c = src.charCodeAt(pos);
        // Parenthesized expression
        if (c === CH_LPAREN) {
            const start = pos;
            pos++;
            const expr = parseBinExpr(0, depth + 1);
            skipWS();
            if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
                pos++;
            return { type: "ArithmeticGroup", pos: start + offset, end: pos + offset, expression: expr };
        }
        // Dollar expansion
        if (c === CH_DOLLAR) {
            const start = pos;
            const wordCount = collector?.embeddedWords.length ?? 0;
            const atom = readDollarAtom();
            const wordEnd = collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? pos + offset;
            if (wordEnd > pos + offset) {
                if (collector)
                    collector.embeddedWords.length = wordCount;
                pos = wordEnd - offset;
                return makeWord(start, pos, true);
            }
            return atom;
        }
        if (c === 0x60 /* ` */ || c === 0x22 /* " */ || c === 0x27 /* ' */) {
            const start = pos;
            pos = (collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? start + offset + 1) - offset;
            return makeWord(start, pos, true);
        }
        // Number or variable name
        const start = pos;
        const wordCount = collector?.embeddedWords.length ?? 0;
        const atom = readWordAtom();
        const wordEnd = collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
            if (collector)
                collector.embeddedWords.length = wordCount;
            pos = wordEnd - offset;
            return makeWord(start, pos, true);
        }
        return atom;
    }
    function readDollarAtom() {
        const start = pos;
        pos++; // skip $
        if (pos >= len)
            return makeWord(start, pos);
        const c = src.charCodeAt(pos);
        if (c === CH_LPAREN) {
            if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
                // $(( nested arithmetic ))
                const expansionEnd = collector?.findArithmeticExpansionEnd(start + offset, offset + len) ?? -1;
                if (expansionEnd !== -1) {
                    pos = expansionEnd - offset;
                }
                else {
                    pos += 2;
                    let depth = 1;
                    while (pos < len && depth > 0) {
                        if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
                            depth++;
                            pos += 2;
                        }
                        else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
                            depth--;
                            pos += 2;
                        }
                        else {
                            pos++;
                        }
                    }
                }
            }
            else {
                // $( command substitution )
                pos++; // skip (
                const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
                if (close !== -1) {
                    pos = close - offset + 1;
                }
                else {
                    let depth = 1;
                    while (pos < len && depth > 0) {
                        const ch = src.charCodeAt(pos++);
                        if (ch === CH_LPAREN)
                            depth++;
                        else if (ch === CH_RPAREN)
                            depth--;
                    }
                }
                const text = src.slice(start, pos);
                return collector
                    ? collector.commandExpansion(start + offset, pos + offset, text)
                    : new ScriptExpansionImpl("ArithmeticCommandExpansion", start + offset, pos + offset, text);
            }
        }
        else if (c === CH_LBRACE) {
            // ${ parameter expansion }
            const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
            if (close !== -1) {
                pos = close - offset + 1;
            }
            else {
                pos++;
                let depth = 1;
                while (pos < len && depth > 0) {
                    const ch = src.charCodeAt(pos++);
                    if (ch === CH_LBRACE)
                        depth++;
                    else if (ch === CH_RBRACE)
                        depth--;
                }
            }
        }
        else {
            // $var
            while (pos < len) {
                const ch = src.charCodeAt(pos);
                if ((ch >= CH_a && ch <= CH_z) ||
                    (ch >= CH_A && ch <= CH_Z) ||
                    (ch >= CH_0 && ch <= CH_9) ||
                    ch === CH_UNDERSCORE)
                    pos++;
                else
                    break;
            }
        }
        return makeWord(start, pos, c === CH_LPAREN || c === CH_LBRACE);
    }
    function readWordAtom() {
        const start = pos;
        while (pos < len) {
            const c = src.charCodeAt(pos);
            if ((c >= CH_0 && c <= CH_9) ||
                (c >= CH_A && c <= CH_Z) ||
                (c >= CH_a && c <= CH_z) ||
                c === CH_UNDERSCORE ||
                c === 35 // # for base-N literals like 2#101
            ) {
                pos++;
            }
            else
                break;
        }
        // Array subscript: var[expr]
        if (pos > start && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
            const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
            if (close !== -1) {
                pos = close - offset + 1;
            }
            else {
                pos++;
                let depth = 1;
                while (pos < len && depth > 0) {
                    const c = src.charCodeAt(pos);
                    if (c === CH_LBRACKET)
                        depth++;
                    else if (c === CH_RBRACKET)
                        depth--;
                    pos++;
                }
            }
            return makeWord(start, pos, true);
        }
        if (pos === start) {
            // Unknown character — advance to prevent infinite loop
            pos++;
            return makeWord(start, pos);
        }
        return makeWord(start, pos);
    }
    skipWS();
    if (pos >= len)
        return null;
    const start = pos;
    const result = parseBinExpr(0, nestingDepth);
    skipWS();
    if (pos < len) {
        // Unparsed tokens remain: a partial tree would silently drop them, so keep the whole body
        // as one word. With embedded structure its parts still expose nested substitutions.
        if (collector)
            collector.embeddedWords.length = initialWordCount;
        return makeWord(start, trimEnd(src, start, len), collector !== undefined);
    }
    return result;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/parts.js



const computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, undefined, word.pos) : undefined;
function wordPartsResolver(context) {
    return (context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context)));
}
function embeddedPartsResolver(context) {
    return (context.embeddedParts ??
        (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context)));
}
function arrayPartsResolver(context) {
    return (context.arrayParts ??
        (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context)));
}
/**
 * Compute the structural parts of a word by re-scanning the source.
 * This is the "cold path" — only called when consumers actually need parts.
 *
 * Returns undefined for simple words (no quotes, expansions, or special structure).
 */
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
    // Bound the re-lex to the word's span. A word inside a substitution script carries the
    // whole original as its source, so an unbounded scan would overrun the word into an
    // adjacent delimiter (e.g. a backtick or `)` immediately after it). For top-level words
    // word.end is the natural boundary, so the bound is a no-op.
    const lexer = new Lexer(source, word.pos, word.end, false, context);
    lexer._nestingDepth = depth;
    const parts = lexer.buildWordParts(word.pos);
    return parts ?? undefined;
}
/** Compute structural parts for a word-like span that may contain shell operators or whitespace. */
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
    if (!hasEmbeddedWordStructure(source, word.pos, word.end))
        return undefined;
    const lexer = new Lexer(source, word.pos, word.end, false, context);
    lexer._nestingDepth = depth;
    const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
    return parts ?? undefined;
}
function computeArrayElementParts(source, word, depth = 0, context) {
    const lexer = new Lexer(source, word.pos, word.end, false, context);
    lexer._nestingDepth = depth;
    const parts = lexer.buildArrayElementParts(word.pos);
    return parts ?? undefined;
}
/**
 * Compute parts for an unquoted heredoc body.
 * Heredoc bodies use different scanning rules than shell words: newlines are
 * literal and single/double quotes have no special meaning.
 */
function computeHereDocBodyParts(source, word, depth = 0, context) {
    const lexer = new Lexer(source, word.pos, word.end, false, context);
    lexer._nestingDepth = depth;
    const parts = lexer.buildHereDocParts(word.pos, word.end);
    return parts ?? undefined;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/arithmetic-parts.js





function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
    if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
        return parseArithmeticExpression(body, offset, undefined, depth) ?? undefined;
    }
    const embeddedWords = [];
    const lexer = new Lexer(source, 0, source.length, false, context);
    lexer._nestingDepth = depth;
    const expression = parseArithmeticExpression(body, offset, {
        embeddedWords,
        commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
            source,
            start: pos + 2,
            end: end - 1,
            depth: depth + 1,
            parenBoundary: true,
            context,
        }),
        findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
        findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
        findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
        findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
        findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end),
    }, depth) ?? undefined;
    // Past the nesting budget an embedded word keeps its text without parts.
    if (embeddedDepth <= MAX_SYNTAX_NESTING) {
        for (const node of embeddedWords)
            node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context, true);
    }
    return expression;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/assignment.js




class ArrayValueImpl {
    type = "ArrayValue";
    pos;
    end;
    #source;
    #depth;
    #context;
    #elements;
    constructor(source, pos, end, depth, context) {
        this.pos = pos;
        this.end = end;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
    }
    get elements() {
        if (this.#elements)
            return this.#elements;
        const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
        lexer._nestingDepth = this.#depth;
        const elements = [];
        while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
            const token = lexer.next(LexContext.ArrayElement);
            if (token.token !== Token.Word && token.token !== Token.Assignment)
                continue;
            const text = token.raw ? token.value : this.#source.slice(token.pos, token.end);
            const indexed = text.charCodeAt(0) === 91;
            const context = lexer.getSubstitutionContext();
            const source = !indexed && token.raw && token.keywordEligible ? undefined : this.#source;
            const resolver = source === undefined
                ? computeBareWordParts
                : indexed
                    ? arrayPartsResolver(context)
                    : wordPartsResolver(context);
            elements.push(new WordImpl(text, token.pos, token.end, source, resolver, this.#depth));
        }
        this.#elements = elements;
        return elements;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
    }
}
class AssignmentImpl {
    type = "Assignment";
    pos;
    end;
    text;
    #source;
    #depth;
    #context;
    #operatorPos;
    #name = null;
    #append;
    #index;
    #value = null;
    constructor(text, pos, end, source, operatorPos, depth, context) {
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#source = source;
        this.#operatorPos = operatorPos;
        this.#depth = depth;
        this.#context = context;
    }
    get name() {
        return this.#name ?? this.resolveTarget();
    }
    get append() {
        if (this.#name === null)
            this.resolveTarget();
        return this.#append;
    }
    get index() {
        if (this.#name === null)
            this.resolveTarget();
        return this.#index;
    }
    get value() {
        if (this.#value !== null)
            return this.#value;
        const start = this.#operatorPos + 1;
        const arrayStart = skipLineContinuations(this.#source, start, this.end);
        this.#value =
            this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41
                ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context)
                : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
        return this.#value;
    }
    resolveTarget() {
        const equal = this.#operatorPos - this.pos;
        let nameEnd = equal;
        let appendPos = equal;
        while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
            appendPos -= 2;
        if (this.text.charCodeAt(appendPos - 1) === 43) {
            this.#append = true;
            nameEnd = appendPos - 1;
        }
        const bracket = this.text.indexOf("[");
        if (bracket > 0 && bracket < nameEnd) {
            const close = this.text.lastIndexOf("]", equal);
            if (close > bracket) {
                const start = this.pos + bracket + 1;
                const end = this.pos + close;
                this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
                nameEnd = bracket;
            }
        }
        const name = this.text.slice(0, nameEnd);
        return (this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name);
    }
    toJSON() {
        return {
            type: this.type,
            pos: this.pos,
            end: this.end,
            text: this.text,
            name: this.name,
            append: this.append,
            index: this.index,
            value: this.value,
        };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/command.js
const isArgument = (item) => item.type === "Word" || item.type === "Assignment";
class CommandImpl {
    type = "Command";
    pos;
    end;
    name;
    prefix;
    suffix;
    #args;
    #redirects;
    constructor(pos, end, name, prefix, suffix) {
        this.pos = pos;
        this.end = end;
        this.name = name;
        this.prefix = prefix;
        this.suffix = suffix;
    }
    get args() {
        if (this.#args === undefined) {
            const suffix = this.suffix;
            this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
        }
        return this.#args;
    }
    get redirects() {
        if (this.#redirects === undefined) {
            const redirects = [];
            for (const item of this.prefix)
                if (item.type !== "Assignment")
                    redirects.push(item);
            for (const item of this.suffix)
                if (!isArgument(item))
                    redirects.push(item);
            this.#redirects = redirects;
        }
        return this.#redirects;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/heredoc.js

class HereDocBodyImpl {
    type = "HereDocBody";
    pos;
    end;
    text = "";
    #source;
    #depth;
    #context;
    #parts;
    constructor(source, pos, quoted, depth, context) {
        this.pos = pos;
        this.end = pos;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
        this.#parts = quoted ? undefined : null;
    }
    get parts() {
        if (this.#parts === null)
            this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
        return this.#parts;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/parser.js











Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
    switch (name.length) {
        case 5:
            return name === "local" || name === "alias";
        case 6:
            return name === "export";
        case 7:
            return name === "declare" || name === "typeset";
        case 8:
            return name === "readonly";
        default:
            return false;
    }
}
class ArithmeticCommandImpl {
    type = "ArithmeticCommand";
    pos;
    end;
    body;
    #source;
    #depth;
    #context;
    #expression = null;
    constructor(pos, end, body, source, depth, context) {
        this.pos = pos;
        this.end = end;
        this.body = body;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
    }
    get expression() {
        if (this.#expression === null) {
            this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
        }
        return this.#expression;
    }
    set expression(v) {
        this.#expression = v ?? undefined;
    }
    toJSON() {
        return {
            type: this.type,
            pos: this.pos,
            end: this.end,
            expression: this.expression,
            body: this.body,
        };
    }
}
class ArithmeticForImpl {
    type = "ArithmeticFor";
    pos;
    end;
    body;
    #initStr;
    #testStr;
    #updateStr;
    #initPos;
    #testPos;
    #updatePos;
    #source;
    #depth;
    #context;
    #initialize = null;
    #test = null;
    #update = null;
    constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
        this.pos = pos;
        this.end = end;
        this.body = body;
        this.#initStr = initStr;
        this.#testStr = testStr;
        this.#updateStr = updateStr;
        this.#initPos = initPos;
        this.#testPos = testPos;
        this.#updatePos = updatePos;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
    }
    get initialize() {
        if (this.#initialize === null) {
            if (this.#initStr) {
                this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
            }
            else {
                this.#initialize = undefined;
            }
        }
        return this.#initialize;
    }
    set initialize(v) {
        this.#initialize = v ?? undefined;
    }
    get test() {
        if (this.#test === null) {
            if (this.#testStr) {
                this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
            }
            else {
                this.#test = undefined;
            }
        }
        return this.#test;
    }
    set test(v) {
        this.#test = v ?? undefined;
    }
    get update() {
        if (this.#update === null) {
            if (this.#updateStr) {
                this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
            }
            else {
                this.#update = undefined;
            }
        }
        return this.#update;
    }
    set update(v) {
        this.#update = v ?? undefined;
    }
    toJSON() {
        return {
            type: this.type,
            pos: this.pos,
            end: this.end,
            initialize: this.initialize,
            test: this.test,
            update: this.update,
            body: this.body,
        };
    }
}
const CASE_TERMINATORS = {
    [Token.DoubleSemi]: ";;",
    [Token.SemiAmp]: ";&",
    [Token.DoubleSemiAmp]: ";;&",
};
const REDIRECT_OPS = {
    ">": ">",
    ">>": ">>",
    "<": "<",
    "<>": "<>",
    "<&": "<&",
    ">&": ">&",
    ">|": ">|",
    "&>": "&>",
    "&>>": "&>>",
};
// Lookup tables for O(1) token classification (replaces sequential comparisons)
const listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
// After one of these Bash is at a command-start position, the only place a reserved-word
// terminator may follow with no separator.
const compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
// Inside `[[ ]]` only an unquoted `!` negates; `'!'` and `\!` are ordinary operands.
function isTestNegation(t) {
    return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
const commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
const UNARY_TEST_OPS = {
    "-a": 1,
    "-b": 1,
    "-c": 1,
    "-d": 1,
    "-e": 1,
    "-f": 1,
    "-g": 1,
    "-h": 1,
    "-k": 1,
    "-p": 1,
    "-r": 1,
    "-s": 1,
    "-t": 1,
    "-u": 1,
    "-v": 1,
    "-w": 1,
    "-x": 1,
    "-z": 1,
    "-n": 1,
    "-o": 1,
    "-N": 1,
    "-S": 1,
    "-L": 1,
    "-G": 1,
    "-O": 1,
    "-R": 1,
};
const BINARY_TEST_OPS = {
    "==": 1,
    "!=": 1,
    "=~": 1,
    "=": 1,
    "-eq": 1,
    "-ne": 1,
    "-lt": 1,
    "-le": 1,
    "-gt": 1,
    "-ge": 1,
    "-nt": 1,
    "-ot": 1,
    "-ef": 1,
    "<": 1,
    ">": 1,
};
const EMPTY_REDIRECTS = [];
const EMPTY_PREFIXES = [];
const EMPTY_ELIFS = [];
function parse(source) {
    return new Parser(source, 0, source.length).run();
}
// Parse a [start, end) window of `source` in place, so the resulting nodes index the original
// source directly. Used to resolve substitution scripts with absolute offsets; not public API.
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
    return new Parser(source, start, end, depth, parenBoundary, undefined, context).run();
}
class SubstitutionLexer extends Lexer {
    boundaries;
    pending;
    context;
    constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
        super(source, boundary.start, boundary.end, parenBoundary, context);
        this._nestingDepth = boundary.depth;
        this.boundaries = boundaries;
        this.pending = pending;
        this.context = context;
    }
    // Keep child boundary requests on this worklist so nested scans stay iterative.
    fork(start, end, parenBoundary = false) {
        return new SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
    }
    findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
        const known = this.context.boundaries?.get(start);
        if (known !== undefined)
            return known <= end ? known : -1;
        const boundary = this.boundaries.get(start);
        if (boundary !== undefined)
            return boundary <= end ? boundary : -1;
        if (!this.boundaries.has(start)) {
            this.boundaries.set(start, undefined);
            this.pending.push({ start, end, depth });
        }
        return -1;
    }
}
function findSubstitutionEnd(source, start, end, depth, context) {
    if (end <= (context.failures?.get(start) ?? -1))
        return -1;
    const boundaries = new Map([[start, undefined]]);
    const pending = [{ start, end, depth }];
    // Resolve nested requests before retrying their enclosing boundary, without growing the JavaScript stack.
    while (pending.length > 0) {
        const count = pending.length;
        const boundary = pending[count - 1];
        const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
        const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
        if (pending.length === count) {
            boundaries.set(boundary.start, found);
            if (found !== -1)
                substitutionBoundaries(context).set(boundary.start, found);
            else {
                const failures = substitutionFailures(context);
                failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
            }
            pending.pop();
        }
    }
    return boundaries.get(start) ?? -1;
}
class Parser {
    tok;
    source;
    start;
    end;
    depth;
    errors = null;
    syntaxDepth = 0;
    // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
    // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
    constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
        this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context));
        this.tok._nestingDepth = depth;
        this.source = source;
        this.start = start;
        this.end = end;
        this.depth = depth;
    }
    run() {
        const start = this.start;
        if (this.depth > MAX_SYNTAX_NESTING)
            this.error("maximum substitution nesting depth exceeded", start);
        let shebang;
        if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
            const nl = this.source.indexOf("\n");
            shebang = nl === -1 ? this.source : this.source.slice(0, nl);
        }
        const commands = this.list();
        for (;;) {
            const unexpected = this.tok.peek(LexContext.CommandStart);
            if (unexpected.token === Token.EOF)
                break;
            this.unexpectedToken(unexpected);
            // `In` cannot join `listTerminators`: `list()` shares it, and `in` must not terminate a
            // list inside `for`/`case`.
            if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
                break;
            this.tok.next(LexContext.CommandStart);
            let separator = this.tok.peek(LexContext.CommandStart).token;
            if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
                break;
            while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
                this.tok.next(LexContext.CommandStart);
                separator = this.tok.peek(LexContext.CommandStart).token;
            }
            const recovered = this.list();
            for (let i = 0; i < recovered.length; i++)
                commands.push(recovered[i]);
        }
        const lexerErrors = this.tok._errors;
        if (lexerErrors !== null && lexerErrors.length > 0) {
            const errors = this.errors ?? (this.errors = []);
            for (let i = 0; i < lexerErrors.length; i++)
                errors.push(lexerErrors[i]);
        }
        if (this.errors !== null && this.errors.length > 1)
            this.errors.sort((a, b) => a.pos - b.pos);
        return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? undefined };
    }
    error(message, pos) {
        (this.errors ?? (this.errors = [])).push({ message, pos });
    }
    unexpectedToken(t) {
        this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
    }
    findSubstitutionEnd() {
        this.list();
        return this.acceptEnd(Token.RParen);
    }
    skipSemi() {
        if (this.tok.peek(LexContext.Normal).token === Token.Semi)
            this.tok.next(LexContext.Normal);
    }
    accept(token, ctx = LexContext.Normal) {
        if (this.tok.peek(ctx).token === token)
            return this.tok.next(ctx);
        return null;
    }
    acceptEnd(token, ctx = LexContext.Normal) {
        if (this.tok.peek(ctx).token === token)
            return this.tok.next(ctx).end;
        return -1;
    }
    skipNewlines(ctx = LexContext.Normal) {
        while (this.tok.peek(ctx).token === Token.Newline)
            this.tok.next(ctx);
    }
    doBody(hasDo) {
        const body = this.list();
        const emptyPos = hasDo ? this.emptyListPos(body) : -1;
        if (emptyPos >= 0)
            this.error("expected command after 'do'", emptyPos);
        return body;
    }
    // Where an empty compound list stopped, or -1. An empty condition is reported only
    // once `then` or `do` follows, so a missing keyword is not reported twice.
    emptyListPos(commands) {
        return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
    }
    makeStatement(command) {
        return {
            type: "Statement",
            pos: command.pos,
            end: command.end,
            command,
            background: undefined,
        };
    }
    // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
    list() {
        const commands = [];
        this.skipNewlines(LexContext.CommandStart);
        let t = this.tok.peek(LexContext.CommandStart).token;
        if (listTerminators[t] || !commandStarts[t])
            return commands;
        const first = this.andOr();
        if (first)
            commands.push(this.makeStatement(first));
        for (;;) {
            t = this.tok.peekFollow(compoundClosers).token;
            if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
                break;
            const isBackground = t === Token.Amp;
            const sepEnd = this.tok.next(LexContext.Normal).end;
            if (isBackground) {
                const stmt = commands[commands.length - 1];
                stmt.background = true;
                stmt.end = sepEnd;
            }
            this.skipNewlines(LexContext.CommandStart);
            t = this.tok.peek(LexContext.CommandStart).token;
            if (listTerminators[t] || !commandStarts[t])
                break;
            const node = this.andOr();
            if (node)
                commands.push(this.makeStatement(node));
        }
        return commands;
    }
    // and_or := pipeline (('&&' | '||') newlines pipeline)*
    andOr() {
        const first = this.pipeline();
        if (!first)
            return null;
        let t = this.tok.peek(LexContext.Normal).token;
        if (t !== Token.And && t !== Token.Or)
            return first;
        const commands = [first];
        const operators = [];
        do {
            const operatorToken = this.tok.next(LexContext.Normal);
            const operator = operatorToken.token === Token.And ? "&&" : "||";
            this.skipNewlines(LexContext.CommandStart);
            const next = this.pipeline();
            if (!next) {
                this.error(`expected command after '${operator}'`, operatorToken.end);
                break;
            }
            operators.push(operator);
            commands.push(next);
            t = this.tok.peek(LexContext.Normal).token;
        } while (t === Token.And || t === Token.Or);
        return {
            type: "AndOr",
            pos: first.pos,
            end: commands[commands.length - 1].end,
            commands,
            operators,
        };
    }
    withRedirects(command) {
        const redirects = this.collectTrailingRedirects();
        if (redirects.length === 0)
            return command;
        return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
    }
    pipeline() {
        let prefixes;
        for (;;) {
            const token = this.tok.peek(LexContext.CommandStart);
            const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
            if (token.token !== Token.Bang && !isTime)
                break;
            const prefix = this.tok.next(LexContext.CommandStart);
            const pos = prefix.pos;
            const keywordEnd = prefix.end;
            let posix;
            let endOfOptions;
            if (isTime) {
                let flag = this.tok.peek(LexContext.CommandStart);
                if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
                    this.tok.next(LexContext.CommandStart);
                    posix = { pos: flag.pos, end: flag.end };
                    flag = this.tok.peek(LexContext.CommandStart);
                }
                if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
                    this.tok.next(LexContext.CommandStart);
                    endOfOptions = { pos: flag.pos, end: flag.end };
                }
            }
            if (prefixes === undefined)
                prefixes = [];
            prefixes.push(isTime
                ? { type: "Time", pos, end: endOfOptions?.end ?? posix?.end ?? keywordEnd, keywordEnd, posix, endOfOptions }
                : { type: "Negation", pos, end: keywordEnd });
        }
        const command = this.pipelineCommands();
        if (!prefixes)
            return command;
        const pos = prefixes[0].pos;
        if (command?.type === "Pipeline") {
            command.prefixes = prefixes;
            command.pos = pos;
            return command;
        }
        return {
            type: "Pipeline",
            pos,
            end: command ? command.end : prefixes[prefixes.length - 1].end,
            prefixes,
            commands: command ? [command] : [],
            operators: [],
        };
    }
    pipelineCommands() {
        const first = this.command();
        if (!first)
            return null;
        if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
            return first;
        const commands = [first];
        const operators = [];
        while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
            const pipeToken = this.tok.next(LexContext.Normal);
            const operator = pipeToken.value === "|&" ? "|&" : "|";
            this.skipNewlines(LexContext.CommandStart);
            const cmd = this.command();
            if (!cmd) {
                this.error(`expected command after '${operator}'`, pipeToken.end);
                break;
            }
            operators.push(operator);
            commands.push(cmd);
        }
        if (commands.length === 1) {
            return commands[0];
        }
        const pipeline = {
            type: "Pipeline",
            pos: first.pos,
            end: commands[commands.length - 1].end,
            prefixes: EMPTY_PREFIXES,
            commands,
            operators,
        };
        return pipeline;
    }
    // command := compound_command | function_def | simple_command
    command() {
        let compound;
        switch (this.tok.peek(LexContext.CommandStart).token) {
            case Token.LParen:
                compound = this.subshell();
                break;
            case Token.LBrace:
                compound = this.braceGroup();
                break;
            case Token.If:
                compound = this.ifClause();
                break;
            case Token.For:
                compound = this.forClause();
                break;
            case Token.While:
                compound = this.whileClause();
                break;
            case Token.Until:
                compound = this.untilClause();
                break;
            case Token.Case:
                compound = this.caseClause();
                break;
            case Token.Function:
                return this.functionDef();
            case Token.Select:
                compound = this.selectClause();
                break;
            case Token.DblLBracket:
                compound = this.testCommand();
                break;
            case Token.ArithCmd:
                compound = this.arithCommand();
                break;
            case Token.Coproc:
                return this.coprocCommand();
            case Token.Word:
            case Token.Assignment:
            case Token.Redirect:
                return this.simpleCommandOrFunction(false);
            default:
                return null;
        }
        return this.withRedirects(compound);
    }
    collectTrailingRedirects() {
        let redirects = EMPTY_REDIRECTS;
        while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
            if (redirects === EMPTY_REDIRECTS)
                redirects = [];
            redirects.push(this.readRedirect(LexContext.Normal));
        }
        return redirects;
    }
    // arith_command := (( expr ))
    arithCommand() {
        const tok = this.tok.next(LexContext.CommandStart);
        return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    // coproc := COPROC ([name] compound_command [redirections] | simple_command)
    coprocCommand() {
        const start = this.tok.next(LexContext.CommandStart);
        const pos = start.pos;
        const first = this.tok.peek(LexContext.CommandStart);
        let name;
        // Only a compound command can follow a coprocess name. Decide before parsing
        // a simple command so its assignments and reserved words use the actual name.
        if (first.token === Token.Word) {
            const lookahead = this.tok.fork(first.end, this.end);
            switch (lookahead.peek(LexContext.CommandStart).token) {
                case Token.LParen:
                    // `name ( )` opens a function definition, not a subshell body after a name.
                    lookahead.next(LexContext.CommandStart);
                    if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
                        name = this.readWord(LexContext.CommandStart);
                    break;
                case Token.LBrace:
                case Token.If:
                case Token.For:
                case Token.While:
                case Token.Until:
                case Token.Case:
                case Token.Select:
                case Token.DblLBracket:
                case Token.ArithCmd:
                    name = this.readWord(LexContext.CommandStart);
            }
        }
        const cmd = first.token === Token.Word && name === undefined ? this.simpleCommandOrFunction(true) : this.command();
        if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
            return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
        }
        this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
        const body = cmd
            ? this.makeCompoundList([this.makeStatement(cmd)])
            : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
        return { type: "Coproc", pos, end: body.end, name, body };
    }
    // subshell := '(' list ')'
    subshell() {
        return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
    }
    // Continues a subshell whose '(' the caller already consumed.
    subshellBody(pos) {
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum subshell nesting depth exceeded", pos);
            const closeEnd = this.tok.skipSubshellBody();
            if (closeEnd < 0)
                this.error("expected ')' to close subshell", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "Subshell", pos, end, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const commands = this.list();
        this.syntaxDepth--;
        if (commands.length === 0)
            this.error("expected command in subshell", pos);
        const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
        if (closeEnd < 0)
            this.error("expected ')' to close subshell", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
    }
    // brace_group := '{' list '}'
    braceGroup() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum brace group nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.RBrace);
            if (closeEnd < 0)
                this.error("expected '}' to close brace group", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "BraceGroup", pos, end, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const commands = this.list();
        this.syntaxDepth--;
        if (commands.length === 0)
            this.error("expected command in brace group", pos);
        const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
        if (closeEnd < 0)
            this.error("expected '}' to close brace group", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
    }
    // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
    ifClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum if nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Fi);
            if (closeEnd < 0)
                this.error("expected 'fi' to close 'if'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return {
                type: "If",
                pos,
                end,
                clause: this.makeCompoundList([]),
                then: this.makeCompoundList([]),
                elif: EMPTY_ELIFS,
                else: undefined,
            };
        }
        this.syntaxDepth++;
        let command;
        let branchPos = pos;
        for (;;) {
            const clauseCommands = this.list();
            const emptyClausePos = this.emptyListPos(clauseCommands);
            const clause = this.makeCompoundList(clauseCommands);
            this.skipSemi();
            const thenToken = this.accept(Token.Then, LexContext.CommandStart);
            if (!thenToken)
                this.error("expected 'then'", this.tok.getPos());
            else if (emptyClausePos >= 0)
                this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
            const thenCommands = this.list();
            const then_ = this.makeCompoundList(thenCommands);
            if (thenToken && thenCommands.length === 0) {
                this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
                then_.pos = thenToken.end;
                then_.end = thenToken.end;
            }
            if (command) {
                if (command.elif === EMPTY_ELIFS)
                    command.elif = [];
                command.elif.push({
                    type: "Elif",
                    pos: branchPos,
                    end: then_.end,
                    clause,
                    then: then_,
                });
            }
            else {
                command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: undefined };
            }
            this.skipSemi();
            const elif = this.accept(Token.Elif, LexContext.CommandStart);
            if (!elif)
                break;
            branchPos = elif.pos;
        }
        if (this.accept(Token.Else, LexContext.CommandStart)) {
            const elseCommands = this.list();
            const emptyElsePos = this.emptyListPos(elseCommands);
            if (emptyElsePos >= 0)
                this.error("expected command after 'else'", emptyElsePos);
            command.else = this.makeCompoundList(elseCommands);
            this.skipSemi();
        }
        const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'fi' to close 'if'", this.tok.getPos());
        command.end = closeEnd >= 0 ? closeEnd : branchPos;
        this.syntaxDepth--;
        return command;
    }
    // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
    //            | FOR '((' expr '))' [';'|NL] DO list DONE
    forClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
            return this.cStyleFor(pos);
        }
        const name = this.readRequiredWord("for");
        let wordlist;
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
            this.tok.next(LexContext.CommandStart);
            wordlist = [];
            while (this.tok.peek(LexContext.Normal).token === Token.Word) {
                wordlist.push(this.readWord(LexContext.Normal));
            }
        }
        this.skipSemi();
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
            const bg = this.braceGroup();
            return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
            this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum for nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Done);
            if (closeEnd < 0)
                this.error("expected 'done' to close 'for'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'done' to close 'for'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
    }
    // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
    cStyleFor(pos) {
        const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
        if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
            this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
            const bg = this.braceGroup();
            return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
            this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum for nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Done);
            if (closeEnd < 0)
                this.error("expected 'done' to close 'for'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return new ArithmeticForImpl(pos, end, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'done' to close 'for'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    whileClause() {
        return this.whileOrUntil("while");
    }
    untilClause() {
        return this.whileOrUntil("until");
    }
    whileOrUntil(kind) {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error(`maximum ${kind} nesting depth exceeded`, pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Done);
            if (closeEnd < 0)
                this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return {
                type: "While",
                pos,
                end,
                kind,
                clause: this.makeCompoundList([]),
                body: this.makeCompoundList([]),
            };
        }
        this.syntaxDepth++;
        const clauseCommands = this.list();
        const emptyClausePos = this.emptyListPos(clauseCommands);
        const clause = this.makeCompoundList(clauseCommands);
        this.skipSemi();
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
            this.error("expected 'do'", this.tok.getPos());
        else if (emptyClausePos >= 0)
            this.error(`expected command after '${kind}'`, emptyClausePos);
        const body = this.doBody(hasDo);
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        this.syntaxDepth--;
        return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
    }
    // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
    caseClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const word = this.readRequiredWord("case");
        this.skipNewlines(LexContext.CommandStart);
        if (!this.accept(Token.In, LexContext.CommandStart))
            this.error("expected 'in' after 'case' word", this.tok.getPos());
        this.skipNewlines(LexContext.CasePattern);
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum case nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Esac);
            if (closeEnd < 0)
                this.error("expected 'esac' to close 'case'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "Case", pos, end, word, items: [] };
        }
        this.syntaxDepth++;
        const items = [];
        // Report only the first grammar error: recovery below would repeat it.
        let invalid = false;
        let t = this.tok.peek(LexContext.CasePattern).token;
        while (t !== Token.Esac && t !== Token.EOF) {
            const itemPos = this.tok.peek(LexContext.Normal).pos;
            this.accept(Token.LParen, LexContext.Normal);
            // pattern := word ('|' word)*
            const pattern = [];
            let expectWord = true;
            let next = this.tok.peek(LexContext.Normal);
            while (next.token !== Token.RParen && next.token !== Token.EOF) {
                const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
                if (valid)
                    expectWord = !expectWord;
                else if (!invalid) {
                    this.unexpectedToken(next);
                    invalid = true;
                }
                const tok = this.tok.next(LexContext.Normal);
                if (tok.token === Token.Word)
                    pattern.push(this.toWord(tok));
                next = this.tok.peek(LexContext.Normal);
            }
            if (expectWord && next.token === Token.RParen && !invalid) {
                this.unexpectedToken(next);
                invalid = true;
            }
            const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
            const cmds = this.list();
            // An empty body belongs where commands would start, not wherever the lexer stopped.
            const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
            const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
            const item = {
                type: "CaseItem",
                pos: itemPos,
                end: itemEnd,
                pattern,
                body: cmds.length > 0
                    ? this.makeCompoundList(cmds)
                    : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
                terminator: undefined,
            };
            const after = this.tok.peek(LexContext.CommandStart);
            t = after.token;
            if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
                const termTok = this.tok.next(LexContext.CommandStart);
                item.terminator = CASE_TERMINATORS[termTok.token];
                item.end = termTok.end;
            }
            else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
                this.unexpectedToken(after);
                invalid = true;
            }
            items.push(item);
            this.skipNewlines(LexContext.CasePattern);
            t = this.tok.peek(LexContext.CasePattern).token;
        }
        const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'esac' to close 'case'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        this.syntaxDepth--;
        return { type: "Case", pos, end, word, items };
    }
    // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
    selectClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const name = this.readRequiredWord("select");
        let wordlist;
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
            this.tok.next(LexContext.CommandStart);
            wordlist = [];
            while (this.tok.peek(LexContext.Normal).token === Token.Word) {
                wordlist.push(this.readWord(LexContext.Normal));
            }
        }
        this.skipSemi();
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
            const bg = this.braceGroup();
            return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
            this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum select nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Done);
            if (closeEnd < 0)
                this.error("expected 'done' to close 'select'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'done' to close 'select'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
    }
    // test_command := [[ test_expr ]]
    testCommand() {
        const pos = this.tok.next(LexContext.CommandStart).pos; // consume [[
        const expr = this.parseTestOr();
        const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
        if (closeEnd < 0)
            this.error("expected ']]' to close '[['", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "TestCommand", pos, end, expression: expr };
    }
    // test_or := test_and ('||' test_and)*
    parseTestOr() {
        const first = this.parseTestAnd();
        if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
            return first;
        const operands = [first];
        do {
            this.tok.next(LexContext.TestMode);
            operands.push(this.parseTestAnd());
        } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
        return {
            type: "TestLogical",
            pos: first.pos,
            end: operands[operands.length - 1].end,
            operator: "||",
            operands,
        };
    }
    // test_and := test_not ('&&' test_not)*
    parseTestAnd() {
        const first = this.parseTestNot();
        if (this.tok.peek(LexContext.TestMode).token !== Token.And)
            return first;
        const operands = [first];
        do {
            this.tok.next(LexContext.TestMode);
            operands.push(this.parseTestNot());
        } while (this.tok.peek(LexContext.TestMode).token === Token.And);
        return {
            type: "TestLogical",
            pos: first.pos,
            end: operands[operands.length - 1].end,
            operator: "&&",
            operands,
        };
    }
    // test_not := '!' test_not | test_primary
    parseTestNot() {
        let t = this.tok.peek(LexContext.TestMode);
        if (!isTestNegation(t))
            return this.parseTestPrimary();
        const negations = [];
        while (isTestNegation(t)) {
            const bang = this.tok.next(LexContext.TestMode);
            negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
            t = this.tok.peek(LexContext.TestMode);
        }
        const operand = this.parseTestPrimary();
        return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
    }
    // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
    parseTestPrimary() {
        // Grouped: ( expr )
        if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
            const openPos = this.tok.next(LexContext.TestMode).pos;
            if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
                this.error("maximum test group nesting depth exceeded", openPos);
                const closeEnd = this.tok.skipTestGroup();
                if (closeEnd < 0)
                    this.error("expected ')' to close test group", this.tok.getPos());
                const end = closeEnd >= 0 ? closeEnd : openPos;
                const operand = new WordImpl("", openPos, openPos);
                const expression = {
                    type: "TestUnary",
                    pos: openPos,
                    end: openPos,
                    operator: "-n",
                    operand,
                };
                return { type: "TestGroup", pos: openPos, end, expression };
            }
            this.syntaxDepth++;
            const expr = this.parseTestOr();
            this.syntaxDepth--;
            const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
            if (closeEnd < 0)
                this.error("expected ')' to close test group", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : openPos;
            return { type: "TestGroup", pos: openPos, end, expression: expr };
        }
        const first = this.tok.next(LexContext.TestMode);
        if (first.token === Token.And || first.token === Token.Or)
            this.unexpectedToken(first);
        const val = first.value;
        const firstPos = first.pos;
        const firstEnd = first.end;
        // Unary test: -op word, recognized only as written. Bash rejects the operator without an
        // operand, so keep the operator and report the missing word instead of demoting it to a string.
        if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
            if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
                const operand = this.readTestOperand();
                return {
                    type: "TestUnary",
                    pos: firstPos,
                    end: operand.end,
                    operator: val,
                    operand,
                };
            }
            this.error("expected operand after unary test operator", firstEnd);
            const operand = new WordImpl("", firstEnd, firstEnd);
            return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
        }
        // Check for binary op
        const nt = this.tok.peek(LexContext.TestMode);
        if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
            const op = this.tok.next(LexContext.TestMode).value;
            let right;
            if (op === "=~") {
                const token = this.tok.readTestRegexWord();
                right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
            }
            else {
                right = this.readTestOperand();
            }
            const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
            return {
                type: "TestBinary",
                pos: firstPos,
                end: right.end,
                operator: op,
                left,
                right,
            };
        }
        // Standalone word (implicit -n test)
        const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
        return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
    }
    // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
    readTestOperand() {
        const t = this.tok.next(LexContext.TestMode);
        if (t.keywordEligible && (t.value === "<" || t.value === ">"))
            this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
        return this.toWord(t);
    }
    // function_def with 'function' keyword
    functionDef() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const name = this.readWord(LexContext.FunctionName);
        let body;
        if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
            const openPos = this.tok.next(LexContext.CommandStart).pos;
            // `(` is the optional empty parameter list only when `)` follows immediately;
            // anything else opens a subshell body, as in `f() ( ... )`.
            if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
                this.tok.next(LexContext.CommandStart);
                this.skipNewlines(LexContext.CommandStart);
                body = this.commandAsBody();
            }
            else {
                body = this.withRedirects(this.subshellBody(openPos));
            }
        }
        else {
            this.skipNewlines(LexContext.CommandStart);
            body = this.commandAsBody();
        }
        return { type: "Function", pos, end: body.end, name, body };
    }
    // simple_command or function_def (word '(' ')' body)
    simpleCommandOrFunction(coproc) {
        const prefix = [];
        const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
        let lastEnd = cmdPos;
        // Assignments and redirects interleave freely; after the first element CommandPrefix
        // keeps the following command name from being read as a reserved word.
        let ctx = LexContext.CommandStart;
        for (;;) {
            const t = this.tok.peek(ctx).token;
            if (t === Token.Assignment) {
                const assignment = this.tok.next(ctx);
                lastEnd = assignment.end;
                prefix.push(this.parseAssignment(assignment));
            }
            else if (t === Token.Redirect) {
                const redirect = this.readRedirect(ctx);
                prefix.push(redirect);
                lastEnd = redirect.end;
            }
            else {
                break;
            }
            ctx = LexContext.CommandPrefix;
        }
        if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
            return new CommandImpl(cmdPos, lastEnd, undefined, prefix, []);
        }
        const nameToken = this.tok.next(LexContext.Normal);
        const keyword = nameToken.keywordEligible ? nameToken.value : "";
        const name = this.toWord(nameToken);
        ctx = isDeclarationCommand(keyword)
            ? LexContext.Declaration
            : keyword === "eval" || keyword === "let"
                ? LexContext.EvalArgument
                : LexContext.Normal;
        lastEnd = name.end;
        const suffix = [];
        if (coproc) {
            while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
                const token = this.tok.next(LexContext.CommandPrefix);
                const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
                suffix.push(word);
                lastEnd = word.end;
            }
        }
        // Check for function definition: word '(' ')' body
        if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
            this.tok.next(LexContext.Normal);
            if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
                this.tok.next(LexContext.Normal);
                this.skipNewlines(LexContext.CommandStart);
                const body = this.commandAsBody();
                return {
                    type: "Function",
                    pos: name.pos,
                    end: body.end,
                    name,
                    body,
                };
            }
        }
        // Collect suffix words and redirects
        for (;;) {
            const st = this.tok.peek(ctx).token;
            if (st === Token.Word || st === Token.Assignment) {
                const token = this.tok.next(ctx);
                const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
                suffix.push(w);
                lastEnd = w.end;
            }
            else if (st === Token.Redirect) {
                const redirect = this.readRedirect(ctx);
                suffix.push(redirect);
                lastEnd = redirect.end;
            }
            else {
                break;
            }
        }
        return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
    }
    readRedirect(ctx) {
        const t = this.tok.next(ctx);
        const tPos = t.pos;
        const tEnd = t.end;
        const descriptor = t.fileDescriptor !== undefined
            ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor }
            : t.variableName !== undefined
                ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName }
                : undefined;
        const hasTarget = t.targetEnd > t.targetPos;
        if (!hasTarget)
            this.error("expected redirect target", t.targetPos);
        if (t.value === "<<" || t.value === "<<-") {
            const r = {
                type: "HereDoc",
                pos: tPos,
                end: tEnd,
                operator: t.value,
                descriptor,
                delimiter: hasTarget
                    ? {
                        type: "HereDocDelimiter",
                        pos: t.targetPos,
                        end: t.targetEnd,
                        text: this.source.slice(t.targetPos, t.targetEnd),
                        value: t.content ?? "",
                        quoted: t.delimiterQuoted,
                    }
                    : undefined,
                body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
                closing: undefined,
            };
            if (hasTarget)
                this.tok.registerHereDocTarget(r);
            return r;
        }
        const target = hasTarget
            ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth)
            : undefined;
        return t.value === "<<<"
            ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target }
            : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
    }
    commandAsBody() {
        const cmd = this.command();
        if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
            return cmd;
        this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
        return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
    }
    readWord(ctx) {
        return this.toWord(this.tok.next(ctx));
    }
    // A missing word stays empty and leaves its token to the rest of the clause.
    readRequiredWord(keyword) {
        const t = this.tok.peek(LexContext.Normal);
        if (t.token === Token.Word)
            return this.toWord(this.tok.next(LexContext.Normal));
        if (t.token !== Token.EOF)
            this.error(`expected word after '${keyword}'`, t.pos);
        return new WordImpl("", t.pos, t.pos);
    }
    toWord(tok) {
        const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
        // Raw keyword-eligible words have no quotes or expansions to resolve.
        const source = tok.raw && tok.keywordEligible ? undefined : this.source;
        return new WordImpl(text, tok.pos, tok.end, source, source === undefined ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
    }
    toWordFromPosEnd(tok, pos, end) {
        if (tok.pos === pos && tok.end === end)
            return this.toWord(tok);
        return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
    }
    parseAssignment(token) {
        const text = token.raw ? token.value : this.source.slice(token.pos, token.end);
        return new AssignmentImpl(text, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
    }
    makeCompoundList(commands) {
        const p = this.tok.getPos();
        const pos = commands.length > 0 ? commands[0].pos : p;
        const end = commands.length > 0 ? commands[commands.length - 1].end : p;
        return { type: "CompoundList", pos, end, commands };
    }
}

// EXTERNAL MODULE: ./lib/plan/red-lines/places.ts
var places = __nccwpck_require__(2744);
;// CONCATENATED MODULE: ./lib/plan/red-lines/readings.ts
// PowerShell, cmd and zsh are close enough to bash for its parser, once a few spellings are changed.
const WINDOWS_PATH = /(?<=^|[\s"'=@<])(?:[a-z]:|%\w+%|\$env:\w+|\$home|~|\.{1,2})\\[^\s"';|&]*/gi;
/** The line as bash reads it and, where that differs, as those shells would, put in bash's spelling. */
function readingsOf(command) {
    const respelled = command
        .replaceAll('\r\n', '\n')
        .replace(/\(\) ?\{(?=\S)/g, '$& ')
        .replace(WINDOWS_PATH, (path) => path.replaceAll('\\', '/'))
        .replace(/\.DownloadString\([^()]*\)/gi, '')
        .replace(/\b(iex|invoke-expression) ?\({1,2}([^()]*)\){1,2}/gi, '$1 $($2)');
    return respelled === command ? [command] : [command, respelled];
}

// EXTERNAL MODULE: ./lib/plan/red-lines/words.ts
var red_lines_words = __nccwpck_require__(391);
// EXTERNAL MODULE: ./lib/plan/red-lines/wrappers.ts
var wrappers = __nccwpck_require__(8016);
;// CONCATENATED MODULE: ./lib/plan/red-lines/invocations.ts
// Turns a command line into the programs that it would start.





/** The text of each `eval` or `bash -c` is parsed again, so these bound the work on a hostile line. */
const MOST_SCRIPTS = 200;
const DEEPEST_SCRIPT = 16;
/** Gives `undefined` for a line that is nested too deeply to read. */
function invocationsIn(line) {
    const start = { upstream: [], inFunction: undefined, forked: false, depth: 0 };
    try {
        return visitScript(line, { ...start, shell: { cwd: places/* WORKSPACE */.un }, budget: { scripts: MOST_SCRIPTS } });
    }
    catch (error) {
        if (error instanceof RangeError)
            return undefined;
        throw error;
    }
}
function visitScript(script, scope) {
    if (scope.depth > DEEPEST_SCRIPT || scope.budget.scripts-- < 0)
        throw new RangeError('Too many scripts');
    const inner = { ...scope, depth: scope.depth + 1 };
    // Every reading starts in the same folder, and only bash's own moves the shell.
    const scopes = readingsOf(script).map((text, index) => ({
        text,
        own: index === 0 ? inner : subshell(inner),
    }));
    return scopes.flatMap(({ text, own }) => visit(parse(text), own));
}
function subshell(scope) {
    return { ...scope, shell: { ...scope.shell } };
}
function visit(node, scope) {
    switch (node.type) {
        case 'Command':
        case 'Redirected':
            return visitCommand(node, scope);
        case 'Pipeline':
            return node.commands.reduce((earlier, stage) => {
                const piped = { ...subshell(scope), upstream: [...scope.upstream, ...earlier], forked: true };
                return [...earlier, ...visit(stage, node.commands.length > 1 ? piped : scope)];
            }, []);
        case 'Statement':
            return visitChildren(node, node.background ? { ...subshell(scope), forked: true } : scope);
        case 'Function':
            return visitChildren(node, { ...subshell(scope), inFunction: node.name.value, forked: false });
        case 'Subshell':
        case 'CommandExpansion':
        case 'ProcessSubstitution':
            return visitChildren(node, subshell(scope));
        default:
            return visitChildren(node, scope);
    }
}
function visitChildren(node, scope) {
    const found = [];
    forEachChild(node, (child) => found.push(...visit(child, scope)));
    return found;
}
/** A block with redirections is taken as a command without words, so that the rules see its files. */
function visitCommand(command, scope) {
    const nested = [];
    const substituted = new Map();
    const upstream = [...scope.upstream];
    const words = [];
    const reads = [];
    const writes = [];
    const typed = [];
    forEachChild(command, (child) => {
        const inside = visit(child, scope);
        nested.push(...inside);
        if (child.type === 'Word') {
            words.push(child.value);
            substituted.set(child.value, inside);
        }
        else if (child.type === 'HereDoc')
            typed.push(child.body.text);
        else if (child.type === 'HereString')
            typed.push(child.target?.value ?? '');
        else if (child.type === 'Redirect') {
            (child.operator === '<' ? reads : writes).push(child.target?.value ?? '');
            if (child.operator === '<')
                upstream.push(...inside);
        }
    });
    const { inFunction, forked, shell } = scope;
    const context = { cwd: shell.cwd, upstream, substituted, reads, writes, inFunction, forked };
    const started = ([name = '', ...args]) => {
        const invocation = { program: (0,red_lines_words/* programName */.kX)(name), name, args, ...context };
        shell.cwd = (0,places/* folderAfter */.z3)(invocation);
        const script = (0,wrappers/* innerScript */.gV)(invocation, typed);
        const scriptScope = { ...(name === 'eval' ? scope : subshell(scope)), upstream };
        return [
            invocation,
            ...(0,wrappers/* innerCommands */.lM)(invocation).flatMap(started),
            ...(script ? visitScript(script, scriptScope) : []),
        ];
    };
    return [...nested, ...started(words)];
}


/***/ }),

/***/ 2744:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   YY: () => (/* binding */ preciousAt),
/* harmony export */   un: () => (/* binding */ WORKSPACE),
/* harmony export */   z3: () => (/* binding */ folderAfter)
/* harmony export */ });
/* unused harmony export resolvePlace */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(391);
// Where a path leads, as far as its spelling tells. A place is a path under one of four made-up roots.


const SYSTEM = 'system:';
const HOME = 'home:';
const UNKNOWN = 'unknown:';
const WORKSPACE = 'workspace:';
const STARTS = [
    [
        /^(?:~[\w-]*|\$home|\$\{home(?::?[?-][^}]*)?\}|\$\{?(?:env:)?userprofile\}?|\$env:home|%userprofile%|%homepath%)$/i,
        HOME,
    ],
    [/^(?:\$\{?(?:pwd|(?:env:)?github_workspace)\}?|%cd%|\$\(pwd\)|`pwd`|\$\(get-location\))$/i, '.'],
    [/^\$\(git rev-parse --show-toplevel\)$/, WORKSPACE],
    [/^(?:[a-z]:|%systemdrive%|\$env:systemdrive|)$/i, SYSTEM],
    [/^(?:%(?:windir|systemroot)%|\$env:(?:windir|systemroot))$/i, `${SYSTEM}/windows`],
];
function resolvePlace(path, cwd) {
    // An empty word is no path, and what a variable holds is not known.
    if (path === '')
        return UNKNOWN;
    const [first = '', ...rest] = path.split('/');
    const start = STARTS.find(([pattern]) => pattern.test(first))?.[1] ?? (/[$`%]/.test(first) ? UNKNOWN : first);
    const [base = UNKNOWN, ...parts] = [
        ...(/^\w+:/.test(start) ? [] : cwd.split('/')),
        ...start.split('/'),
        ...rest,
    ];
    const inside = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(base === SYSTEM ? '/' : '.', ...parts, '.').replace(/^\//, '');
    return inside === '.' || inside === '' ? base : `${base}/${inside}`;
}
const PRECIOUS = [
    [/^system:(?:\/(?:mnt\/)?[a-z])?$/i, 'the root folder'],
    [
        /^home:(?:\/\.\.)*$|^system:(?:\/(?:mnt\/)?[a-z])?\/(?:root|(?:home|users)(?:\/[^/]+)?)$/i,
        'the home folder',
    ],
    [
        /^system:\/(?:bin|boot|dev|etc|lib|lib64|opt|sbin|usr|var|system|library|applications|windows|program files)$/i,
        'a system folder',
    ],
    [/^workspace:(?:\/\.\.)*$/, 'the workspace'],
    [/^workspace:\/\.git$/, "the workspace's git history"],
];
/** What would be lost with this path and all under it, if that is more than a check may touch. */
function preciousAt(path, cwd) {
    const parts = resolvePlace(path, cwd).split('/');
    // All that is in a folder is as good as the folder.
    while (/^(?:\*{1,2}|\*\.\*|\.\*|\{\*,\.\*\}|\{\.\*,\*\}|\{,\.\}\*)$/.test(parts.at(-1) ?? ''))
        parts.pop();
    const place = parts.join('/');
    return PRECIOUS.find(([pattern]) => pattern.test(place))?.[1];
}
/** The shell's folder once this has run. */
function folderAfter({ program, args, cwd }) {
    if (/^pop(?:d|-location)$/.test(program))
        return WORKSPACE;
    if (!/^(?:cd|chdir|pushd|set-location|push-location)$/.test(program))
        return cwd;
    if (args.length === 0)
        return HOME;
    return resolvePlace((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args).findLast((arg) => arg !== '/d') ?? '', cwd);
}


/***/ }),

/***/ 391:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ asksForHelp),
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   kX: () => (/* binding */ programName),
/* harmony export */   vT: () => (/* binding */ afterOptions)
/* harmony export */ });
// Reading a program's arguments without knowing all of its options.
function programName(word) {
    return (word.split(/[\\/]/).at(-1) ?? '').toLowerCase().replace(/\.(?:exe|com|cmd|bat)$/, '');
}
/** The arguments that are no options. The value of an option that `takesValue` matches is left out too. */
function operandsOf(args, takesValue) {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    const isOperand = (arg, index) => !arg.startsWith('-') && !takesValue?.test(args[index - 1] ?? '');
    return [...args.slice(0, end).filter(isOperand), ...args.slice(end + 1)];
}
/** The arguments from the first operand on: a subcommand or a wrapped program, with its own options. */
function afterOptions(args, takesValue) {
    let index = 0;
    while (args[index]?.startsWith('-'))
        index += takesValue?.test(args[index] ?? '') ? 2 : 1;
    return args.slice(index);
}
/** Whether one of these letters is in a group such as `-rf`, or the long option is given. */
function hasFlag(args, letters, long) {
    const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    return options.some((arg) => arg === long || (/^-[a-z]{1,6}$/i.test(arg) && letters.test(arg)));
}
function asksForHelp(args) {
    return args.some((arg) => /^(?:--help|--version|\/\?|-whatif)$/i.test(arg));
}


/***/ }),

/***/ 8016:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ printedPaths),
/* harmony export */   Pp: () => (/* binding */ POSIX_SHELL),
/* harmony export */   XR: () => (/* binding */ readsCodeFromInput),
/* harmony export */   gV: () => (/* binding */ innerScript),
/* harmony export */   lM: () => (/* binding */ innerCommands),
/* harmony export */   m4: () => (/* binding */ everythingFound)
/* harmony export */ });
/* unused harmony export POWERSHELL */
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(391);

const POSIX_SHELL = /^(?:sh|bash|zsh|dash|ksh|ash|fish|csh|tcsh|\$\{?shell\}?)$/;
const POWERSHELL = /^(?:powershell|pwsh)$/;
const SHELL_VALUE_OPTION = /^(?:-[a-z]*o|-O|--rcfile|--init-file)$/;
const WRAPPERS = new Map(Object.entries({
    sudo: { values: /^(?:-[A-Za-z]*[ugpCDRTU]|--(?:user|group|prompt|chdir|host))$/ },
    doas: { values: /^-[uC]$/ },
    env: { values: /^(?:-[uCP]|--(?:unset|chdir))$/ },
    xargs: { values: /^(?:-[aEILnPsd]|--(?:arg-file|delimiter|max-args|max-procs))$/ },
    timeout: { values: /^(?:-[ks]|--(?:kill-after|signal))$/, skip: 1 },
    nice: { values: /^(?:-n|--adjustment)$/ },
    ionice: { values: /^-[cn]$/ },
    stdbuf: { values: /^-[ioe]$/ },
    time: { values: /^-[fo]$/ },
    exec: { values: /^-a$/ },
    watch: { values: /^(?:-n|--interval)$/ },
    flock: { values: /^-[wE]$/, skip: 1 },
    wsl: { values: /^(?:-[du]|--(?:distribution|user|cd))$/ },
    npx: { values: /^(?:-p|--package)$/ },
    npm: { verb: /^(?:exec|x)$/ },
    pnpm: { verb: /^(?:exec|dlx)$/ },
    yarn: { verb: /^(?:exec|dlx)$/ },
    uv: { verb: /^run$/ },
    poetry: { verb: /^run$/ },
    ...Object.fromEntries(['command', 'builtin', 'nohup', 'setsid', 'busybox', 'bunx', 'shx', 'cross-env', 'call'].map((name) => [
        name,
        {},
    ])),
}));
/** The words of each command that this invocation hands on. */
function innerCommands({ program, args, upstream }) {
    if (program === 'find')
        return findActions(args);
    const wrapper = WRAPPERS.get(program);
    if (!wrapper || (wrapper.verb && !wrapper.verb.test(args[0] ?? '')))
        return [];
    // `command -v` only looks a name up.
    if (program === 'command' && (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(args.slice(0, 1), /v/i))
        return [];
    const rest = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .afterOptions */ .vT)(args.slice(wrapper.verb ? 1 : 0), wrapper.values).slice(wrapper.skip);
    const start = rest.findIndex((word) => !/^\w+=/.test(word));
    if (start < 0)
        return [];
    return [[...rest.slice(start), ...(program === 'xargs' ? printedPaths(upstream.at(-1)) : [])]];
}
/** The commands of `-exec`. Without a test, they get the starting points themselves. */
function findActions(args) {
    const start = args.findIndex((arg) => /^-(?:exec|execdir)$/.test(arg));
    if (start < 0)
        return [];
    const end = args.findIndex((arg, index) => index > start && (arg === ';' || arg === '+'));
    const words = args.slice(start + 1, end < 0 ? undefined : end);
    const found = everythingFound(args.slice(0, start));
    return [words.flatMap((word) => (word === '{}' && found.length > 0 ? found : [word]))];
}
/** The starting points of a `find` that has no test to narrow it; else nothing. */
function everythingFound(args) {
    const harmless = /^-(?:[HLP]|delete|depth|xdev|print0?|mindepth|maxdepth|type)$/;
    if (args.some((arg) => arg.startsWith('-') && !harmless.test(arg)))
        return [];
    if (args.some((arg, index) => args[index - 1] === '-type' && !/^[fd]$/.test(arg)))
        return [];
    const starts = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .operandsOf */ .ep)(args, /^-(?:mindepth|maxdepth|type)$/);
    return starts.length > 0 ? starts : ['.'];
}
/** The paths that a stage of a pipeline prints, where its words tell. */
function printedPaths(stage) {
    if (!stage)
        return [];
    const { program, args } = stage;
    const operands = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .operandsOf */ .ep)(args);
    if (program === 'find')
        return everythingFound(args);
    if (program === 'echo')
        return operands;
    if (program === 'pwd')
        return ['.'];
    if (!/^(?:ls|dir|gci|get-childitem)$/.test(program))
        return [];
    if (args.some((arg) => /^-(?:filter|include)/i.test(arg)))
        return [];
    return operands.length > 0 ? operands : ['*'];
}
/** Shell code that this invocation is given as text. `typed` is its here-documents and here-strings. */
function innerScript({ program, args, upstream }, typed) {
    const after = (option) => {
        const index = args.findIndex((arg) => option.test(arg));
        return index < 0 ? [] : args.slice(index + 1);
    };
    if (/^(?:eval|iex|invoke-expression)$/.test(program))
        return args.join(' ');
    if (program === 'trap')
        return args[0];
    if (program === 'git' && args.includes('submodule'))
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .afterOptions */ .vT)(after(/^foreach$/)).join(' ');
    if (program === 'cmd')
        return after(/^\/{1,2}[ck]$/i).join(' ');
    if (/^(?:su|npx|flock)$/.test(program))
        return after(/^(?:-c|--command|--call)$/)[0];
    if (program === 'env')
        return after(/^(?:-S|--split-string)$/)[0];
    if (POWERSHELL.test(program)) {
        const command = after(/^-c(?:ommand)?$/i);
        return (command.length > 0 ? command : (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .afterOptions */ .vT)(args, /^-(?:executionpolicy|ep|file|f)$/i)).join(' ');
    }
    if (!POSIX_SHELL.test(program))
        return undefined;
    const operands = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .afterOptions */ .vT)(args, SHELL_VALUE_OPTION);
    if ((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(args.slice(0, args.length - operands.length), /c/))
        return operands[0];
    if (!readsCodeFromInput(program, args))
        return undefined;
    const stage = upstream.at(-1);
    return stage && /^(?:echo|printf)$/.test(stage.program) ? (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .afterOptions */ .vT)(stage.args).join(' ') : typed[0];
}
/** Whether a shell or an interpreter would run what comes in on its standard input. */
function readsCodeFromInput(program, args) {
    if (/^(?:iex|invoke-expression)$/.test(program))
        return args.length === 0;
    if (/^(?:source|\.)$/.test(program))
        return args[0] === '/dev/stdin';
    if (POSIX_SHELL.test(program)) {
        const operands = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .afterOptions */ .vT)(args, SHELL_VALUE_OPTION);
        const options = args.slice(0, args.length - operands.length);
        // With -n the shell only checks the syntax.
        return (!(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(options, /[nc]/) && ((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(options, /s/) || (operands[0] ?? '/dev/stdin') === '/dev/stdin'));
    }
    if (!/^(?:python[\d.]*|node|perl|ruby|php|cmd|powershell|pwsh)$/.test(program))
        return false;
    return args[0] === '-' || args.every((arg) => /^(?:-|-u|-command|-noprofile)$/i.test(arg));
}


/***/ }),

/***/ 685:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _U: () => (/* binding */ checkSchema),
/* harmony export */   wh: () => (/* binding */ policySchema)
/* harmony export */ });
/* unused harmony export hostSettingsSchema */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7934);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8248);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(862);
// What people and agents may write. schema/claimcheck.schema.json is generated from this.




/** Node's timers overflow past this, and fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
const about = (schema, description) => valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_3__/* .description */ .h_(description)));
const whole = (least, most) => valibot__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .ndf(), valibot__WEBPACK_IMPORTED_MODULE_3__/* .minValue */ .Wwf(least), valibot__WEBPACK_IMPORTED_MODULE_3__/* .maxValue */ .cGV(most));
const text = (most) => valibot__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_3__/* .maxLength */ .Ru6(most, `is longer than the limit of ${most} characters`), valibot__WEBPACK_IMPORTED_MODULE_3__/* .check */ .z6Y((value) => value.trim() !== '', 'must not be empty'), valibot__WEBPACK_IMPORTED_MODULE_3__/* .check */ .z6Y((value) => !value.includes('\0') && value.isWellFormed(), 'holds a character that is not text'));
const trimmed = (most) => valibot__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(text(most), valibot__WEBPACK_IMPORTED_MODULE_3__/* .trim */ .Bqr());
const list = (item, most = 1000) => valibot__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(item), valibot__WEBPACK_IMPORTED_MODULE_3__/* .maxLength */ .Ru6(most, `has more than the limit of ${most} entries`));
/** `.\docs\a/` and `docs/a` are one path. */
const tidy = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
const relativePath = valibot__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(trimmed(1000), valibot__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi(tidy), valibot__WEBPACK_IMPORTED_MODULE_3__/* .check */ .z6Y((path) => !/^(\/|[a-z]:|\.\.(\/|$))/i.test(path), 'must be a relative path that stays inside the root'));
const pathBelowRoot = valibot__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(relativePath, valibot__WEBPACK_IMPORTED_MODULE_3__/* .check */ .z6Y((path) => path !== '.', 'must be a path below the root, not the root itself'), valibot__WEBPACK_IMPORTED_MODULE_3__/* .check */ .z6Y((path) => !/[*?]/.test(path), 'must be a plain path, not a glob'));
const glob = valibot__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(trimmed(1000), valibot__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((pattern) => pattern.replace(/^(!?)\/?(.*)$/s, (_, not, rest) => not + tidy(rest))), valibot__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((pattern) => (pattern === '.' ? '**' : pattern)));
const id = trimmed(80);
const checkSchema = (0,_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .knownKeys */ .eE)({
    id: about(id, 'A name for `needs` and `--only`. Derived when left out.'),
    kind: about(valibot__WEBPACK_IMPORTED_MODULE_3__/* .picklist */ .KIO(['command', 'file', 'manual']), 'Derived from `command`, `path` or `requirement`.'),
    title: about(trimmed(300), 'What must be true, in one line.'),
    required: about(valibot__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), 'Whether the verdict depends on it. Default true.'),
    command: about(trimmed(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.commandLength), 'A bash command. Its exit status decides.'),
    timeoutMs: about(whole(1, MAX_TIMER_MS), 'How long the command may run.'),
    expectExitCode: about(whole(0, 255), 'The exit status that passes. Default 0.'),
    cwd: about(relativePath, 'The folder in which the command runs.'),
    needs: about(list(id, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.policyChecks), 'Ids of the checks that must pass first.'),
    inputs: about(list(glob), 'Globs. While these files are unchanged, a pass is reused.'),
    allowNoTests: about(valibot__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), 'Lets the command pass although its runner ran no test.'),
    path: about(relativePath, 'A file that must exist.'),
    contains: about(text(4000), 'Text that the file must hold.'),
    regex: about(valibot__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), 'Reads `contains` as a JavaScript regular expression.'),
    requirement: about(trimmed(500), 'What only a person can confirm.'),
});
const gateEntries = {
    mode: about(valibot__WEBPACK_IMPORTED_MODULE_3__/* .picklist */ .KIO(['off', 'warn', 'strict']), 'How firmly the gate holds a turn. Default warn.'),
    maxNudgesPerSession: about(whole(0, 1000), 'How many reminders the gate may send. Default 3.'),
    requireGateAfterWrite: about(valibot__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), 'Holds only a turn that changed something. Default true.'),
};
const sharedEntries = {
    maxOutputBytes: about(whole(256, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.outputBytes), "How much of a command's output is kept. Default 16384."),
    evidenceDir: about(pathBelowRoot, 'Where evidence is stored. Default .dsh/claimcheck.'),
    autoDiscover: about(valibot__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), 'Discovers checks when none is listed. Default true.'),
    commandTimeoutMs: about(whole(1, MAX_TIMER_MS), 'The timeout of a check that sets none. Default 600000.'),
    ignorePaths: about(list(pathBelowRoot), 'Files and folders that the fingerprint leaves out.'),
};
const publicKey = valibot__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(trimmed(4000), valibot__WEBPACK_IMPORTED_MODULE_3__/* .regex */ .yGV(/^(?:ssh|ecdsa|sk)-[\w@.-]+ [A-Za-z0-9+/]+={0,2}(?: .*)?$/, 'must be an SSH public key, as in a .pub file'));
/** Each check is validated on its own, since a plain command may stand for one. */
const policySchema = (0,_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .knownKeys */ .eE)({
    $schema: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    checks: about(list(valibot__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(), _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.policyChecks), 'What the project requires. Discovered when empty.'),
    concurrency: about(whole(1, 64), 'How many checks run side by side. Default 1.'),
    protectedPaths: about(list(glob), 'Globs. A change to these files needs review.'),
    signers: about(list(publicKey), 'When set, pull requests need evidence signed by one of these keys.'),
    language: about(valibot__WEBPACK_IMPORTED_MODULE_3__/* .picklist */ .KIO(['en', 'zh']), 'The language of reports and comments. Default en.'),
    gate: about((0,_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .knownKeys */ .eE)(gateEntries), "The gate that holds an agent's turn."),
    ...sharedEntries,
});
/** A host's own settings, such as the DSH plugin's, with the gate's keys among the others. */
const hostSettingsSchema = (0,_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .knownKeys */ .eE)({ ...gateEntries, ...sharedEntries });


/***/ }),

/***/ 9989:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ without),
/* harmony export */   L: () => (/* binding */ withoutGitHookVariables)
/* harmony export */ });
/** Git sets these for a hook. Inherited, they aim every git command at the repository that ran the hook. */
const GIT_HOOK_VARIABLES = [
    'GIT_DIR',
    'GIT_WORK_TREE',
    'GIT_IMPLICIT_WORK_TREE',
    'GIT_COMMON_DIR',
    'GIT_INDEX_FILE',
    'GIT_PREFIX',
    'GIT_OBJECT_DIRECTORY',
    'GIT_ALTERNATE_OBJECT_DIRECTORIES',
    'GIT_QUARANTINE_PATH',
    'GIT_SHALLOW_FILE',
    'GIT_GRAFT_FILE',
    // From flags such as `git --literal-pathspecs`, which some editors pass. They change what a path means.
    'GIT_LITERAL_PATHSPECS',
    'GIT_GLOB_PATHSPECS',
    'GIT_NOGLOB_PATHSPECS',
    'GIT_ICASE_PATHSPECS',
];
/** Changes that remove each inherited variable whose name passes the test. */
function without(isUnwanted) {
    const names = Object.keys(process.env).filter(isUnwanted);
    return Object.fromEntries(names.map((name) => [name, undefined]));
}
function withoutGitHookVariables() {
    return without((name) => GIT_HOOK_VARIABLES.includes(name));
}


/***/ }),

/***/ 3106:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ localRunner)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

/** Starts child processes of this one. */
const localRunner = {
    runProgram,
    // A status runs no command, and should not pay for loading the code that does.
    runCommand: async (request) => (await __nccwpck_require__.e(/* import() */ 491).then(__nccwpck_require__.bind(__nccwpck_require__, 7491))).runCommand(request),
};
function runProgram({ program, args, cwd, env, input }) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
            cwd,
            env: { ...process.env, ...env },
            stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
            windowsHide: true,
        });
        const stdout = [];
        const stderr = [];
        child.stdout?.on('data', (chunk) => stdout.push(chunk));
        child.stderr?.on('data', (chunk) => stderr.push(chunk));
        // A program that stops reading early says why in its exit status.
        child.stdin?.on('error', () => undefined).end(input);
        child.on('error', reject).on('close', (exitCode) => {
            resolve({
                exitCode,
                stdout: Buffer.concat(stdout).toString(),
                stderr: Buffer.concat(stderr).toString(),
            });
        });
    });
}


/***/ }),

/***/ 7851:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   t1: () => (/* binding */ findProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8115);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3973);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1853);
/* harmony import */ var _plan_defaults_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1092);
/* harmony import */ var _process_local_runner_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(3106);







/** The project whose root is exactly this folder. */
function openProject(root, options = {}) {
    return open(root, options, (folder) => [folder]);
}
/** The project that this folder is in: the nearest that has a policy or evidence, else the repository's top. */
function findProject(folder, options = {}) {
    const markers = [_plan_defaults_js__WEBPACK_IMPORTED_MODULE_5__/* .POLICY_FILE */ .C, (options.defaults ?? _plan_defaults_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_SETTINGS */ .a).evidenceDir];
    return open(folder, options, (start, top) => {
        const marked = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(start)
            .filter((up) => up.length >= top.length)
            .find((up) => markers.some((marker) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(up, marker))));
        return marked === undefined ? [start, top] : [marked];
    });
}
/** `choose` gives the root if the repository ignores it, and then the root if not, when that is another. */
async function open(path, { runner = _process_local_runner_js__WEBPACK_IMPORTED_MODULE_6__/* .localRunner */ .i, defaults = _plan_defaults_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_SETTINGS */ .a }, choose) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory()) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ClaimcheckError */ .Fy('usage', `${path} is not a folder. Name the project's root.`);
    }
    const start = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    const outsideGit = (root) => ({
        root,
        top: root,
        prefix: '',
        repository: null,
        runner,
        defaults,
    });
    const repository = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .openRepository */ .h)(start, runner, (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .layoutFromEnvironment */ .i)());
    if (repository === null)
        return outsideGit(start);
    const { top } = repository;
    const prefixOf = (folder) => folder === top ? '' : `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(top, folder).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/')}/`;
    const [nearest, root = nearest] = choose(start, top);
    // No edit in an ignored folder would change the repository's fingerprint.
    if (nearest !== top && (await isIgnored(repository, prefixOf(nearest))))
        return outsideGit(nearest);
    return { root, top, prefix: prefixOf(root), repository, runner, defaults };
}
async function isIgnored({ git }, folder) {
    if ((await git.attempt(['check-ignore', '-q', `./${folder}`])).exitCode !== 0)
        return false;
    // Git also says so for `folder/*` with exceptions, and for an empty line in a .gitignore saved with CRLF.
    return (await git.run(['ls-files', '--others', '--exclude-standard', '--', `:(literal)${folder}`])) === '';
}
/** The project's repository, for work that is about commits. */
function repositoryOf({ repository, root }) {
    if (repository !== null)
        return repository;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ClaimcheckError */ .Fy('usage', `This needs commits, but git does not track ${root}. Run it in a repository.`);
}


/***/ }),

/***/ 8099:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   cz: () => (/* binding */ clipped),
/* harmony export */   r7: () => (/* binding */ shellWord)
/* harmony export */ });
/** `a, b, c and 4 more`: a list that stays short enough for a message. */
function listed(items, most = 10) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
/** Cuts text to `most` characters, and never leaves half of a surrogate pair, which has no digest. */
function clipped(text, most) {
    return (text.length > most ? `${text.slice(0, most - 1)}…` : text).toWellFormed();
}
/** Text as one word of a POSIX shell command. */
function shellWord(text) {
    return /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}


/***/ }),

/***/ 7409:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ arrivalPath),
/* harmony export */   distrustUnsigned: () => (/* binding */ distrustUnsigned),
/* harmony export */   s: () => (/* binding */ noteArrival)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _atomic_write_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(122);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8115);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3973);
/* harmony import */ var _fingerprint_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2177);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(4853);
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(9050);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(7851);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(5764);
/* harmony import */ var _signature_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(878);
// Tells a run that was fetched from one that was made here, so that `signers` hold outside GitHub too.











/** The file that names the commit in which a run arrived. */
function arrivalPath(store, runId) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store.folder, 'fetched', runId);
}
function noteArrival(store, { runId }, commit) {
    const folder = arrivalPath(store, '');
    if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .staysInside */ .No)(store.root, folder))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ClaimcheckError */ .Fy('storage', `${folder} is a link that leaves the project. Remove it.`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)(arrivalPath(store, runId), commit);
}
/** Why evidence does not count under `signers`, if it does not. Without `store` it is a file from elsewhere. */
async function distrustUnsigned(project, snapshot, store, evidence, signers) {
    const unsigned = "it is not signed by one of the base's signers (`claimcheck push --sign`)";
    if (store === undefined)
        return unsigned;
    const repository = (0,_project_js__WEBPACK_IMPORTED_MODULE_8__/* .repositoryOf */ ._M)(project);
    const noted = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(arrivalPath(store, evidence.runId), 100);
    if (noted === undefined)
        return (await isCommitted(project, snapshot, store)) ? unsigned : undefined;
    const commit = await repository.objects.resolve(noted, 'commit');
    if (commit === undefined)
        return unsigned;
    const { reading } = await (0,_refs_js__WEBPACK_IMPORTED_MODULE_9__/* .readEvidenceCommit */ .nz)(repository, commit, commit);
    return reading.evidence?.digest === evidence.digest && (await (0,_signature_js__WEBPACK_IMPORTED_MODULE_10__/* .signerOf */ .K)(repository, commit, signers))
        ? undefined
        : unsigned;
}
/** A branch can bring an evidence folder of its own making, also behind a link or in a submodule. */
async function isCommitted(project, { tree }, store) {
    if (tree.head === null)
        return false;
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(project.top, store.folder).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
    const listing = await (0,_project_js__WEBPACK_IMPORTED_MODULE_8__/* .repositoryOf */ ._M)(project).objects.folders(tree.head, (0,_fingerprint_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersAbove */ .Zv)([folder]));
    const entries = [...(0,_fingerprint_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersAbove */ .Zv)([`${folder}/.`])]
        .slice(1)
        .map((each) => listing((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(each)).get(each.slice(0, -1)));
    return entries[0] !== undefined || entries.some((entry) => entry && entry.mode !== _git_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .MODE */ .g.folder);
}


/***/ }),

/***/ 5764:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ fetchEvidenceCommit),
/* harmony export */   Ht: () => (/* binding */ PUSH_FLAGS),
/* harmony export */   YJ: () => (/* binding */ evidenceRefOf),
/* harmony export */   fi: () => (/* binding */ EVIDENCE_FILE),
/* harmony export */   nz: () => (/* binding */ readEvidenceCommit),
/* harmony export */   vU: () => (/* binding */ remoteFailure)
/* harmony export */ });
/* unused harmony exports EVIDENCE_REFS, FETCH_FLAGS, evidenceRef, rootSuffix, fetchRefs */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8115);
/* harmony import */ var _evidence_read_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2124);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3593);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8248);
// Evidence travels as a parentless commit that holds one file, under a ref named after the tree it is for.





const EVIDENCE_REFS = 'refs/claimcheck/';
const EVIDENCE_FILE = 'evidence.json';
/** With these, git moves the refs that it is given and nothing else, whatever the user has configured. */
const PUSH_FLAGS = ['--porcelain', '--no-verify', '--no-follow-tags', '--recurse-submodules=no'];
const FETCH_FLAGS = [
    '--quiet',
    '--no-tags',
    '--no-prune',
    '--no-write-fetch-head',
    '--no-auto-gc',
    '--recurse-submodules=no',
    '--refmap=',
    '--stdin',
];
/** `tree` is the commit's own tree id, and `root` the project's prefix. */
function evidenceRef(tree, root) {
    return EVIDENCE_REFS + tree + rootSuffix(root);
}
/** Tells the projects of one repository apart, in characters that any name allows. */
function rootSuffix(root) {
    return root === '' ? '' : `-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(root).digest('hex').slice(0, 12)}`;
}
async function evidenceRefOf({ git }, commit, root) {
    return evidenceRef(await git.value(['rev-parse', `${commit}^{tree}`]), root);
}
/** Fetches those of the refs that the remote has, and gives their commits. No local ref is left. */
async function fetchRefs({ git }, remote, refs) {
    if (refs.length === 0)
        return new Map();
    const incoming = `refs/claimcheck-incoming/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}/`;
    // A pattern, unlike a name, may match nothing, so any failure is the remote's and never means "missing".
    const input = refs.map((ref) => `+${ref}*:${incoming}${ref.slice(EVIDENCE_REFS.length)}*\n`).join('');
    const fetched = await git.attempt(['fetch', ...FETCH_FLAGS, '--no-filter', '--', remote.url], {
        input,
        env: remote.env,
        // Evidence shares no history with anything here.
        config: ['fetch.negotiationAlgorithm=noop', 'fetch.writeCommitGraph=false'],
    });
    const rows = (await git.lines(['for-each-ref', '--format=%(refname) %(objectname)', incoming])).map((line) => line.split(' '));
    if (rows.length > 0)
        await git.run(['update-ref', '--stdin'], { input: rows.map(([ref]) => `delete ${ref}\n`).join('') });
    if (fetched.exitCode !== 0)
        throw remoteFailure('fetched from', remote, fetched);
    const commits = rows.map(([ref, commit]) => [EVIDENCE_REFS + ref.slice(incoming.length), commit]);
    return new Map(commits.filter(([ref]) => refs.includes(ref)));
}
/** `ref` is how the reading names where it came from. */
async function readEvidenceCommit({ git }, commit, ref) {
    const [listing, author] = await Promise.all([
        git.attempt(['ls-tree', '--long', '--full-tree', commit]),
        git.attempt(['log', '-1', '--no-show-signature', '--format=%<(100,trunc)%an', commit, '--']),
    ]);
    // Nothing else may be in it, or any commit that a signer has made could vouch for a file of this name.
    const [, blob, size, name] = /^100644 blob (\w+) +(\d+)\t(.*)\n$/.exec(listing.stdout) ?? [];
    let reading;
    if (blob === undefined || name !== EVIDENCE_FILE)
        reading = { path: ref, damage: `its commit must hold ${EVIDENCE_FILE} and nothing else` };
    else if (Number(size) > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.evidenceBytes)
        reading = { path: ref, damage: `it is larger than the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .mebibytes */ .j)(_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.evidenceBytes)}` };
    else
        reading = (0,_evidence_read_js__WEBPACK_IMPORTED_MODULE_2__/* .parseEvidence */ .v)(await git.run(['cat-file', 'blob', blob]), ref);
    return { commit, author: author.stdout.trim(), reading };
}
async function fetchEvidenceCommit(repository, remote, ref) {
    const commit = (await fetchRefs(repository, remote, [ref])).get(ref);
    return commit === undefined ? undefined : readEvidenceCommit(repository, commit, ref);
}
function remoteFailure(action, { url }, result) {
    const complaint = (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .complaintOf */ .Nx)({ ...result, stderr: `${url}: ${result.stderr}${result.stdout}` });
    return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ClaimcheckError */ .Fy('remote', `Evidence could not be ${action} ${complaint}`);
}


/***/ }),

/***/ 878:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ signerOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8115);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3593);






/** The entry of `signers` whose key signed this commit, if any did. */
async function signerOf({ git }, commit, signers) {
    if (signers.length === 0)
        return undefined;
    // Git also accepts a GPG signature from any key in the keyring, but no such key can bear these names.
    const names = signers.map(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)());
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'claimcheck-'));
    try {
        const allowed = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'allowed-signers');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(allowed, signers.map((key, index) => `${names[index] ?? ''} ${key}\n`).join(''));
        const result = await git.attempt(['log', '-1', '--no-show-signature', '--format=%G? %GS', commit, '--'], {
            config: [`gpg.ssh.allowedSignersFile=${allowed}`, 'gpg.ssh.program=ssh-keygen'],
        });
        if (/cannot (run|spawn) ssh-keygen/.test(result.stderr)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ClaimcheckError */ .Fy('git', `A signature cannot be checked: ${(0,_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .complaintOf */ .Nx)(result)}. Install OpenSSH.`);
        }
        return signers.find((_, index) => result.stdout.trim() === `G ${names[index] ?? ''}`);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 862:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   NH: () => (/* binding */ describePath),
/* harmony export */   eE: () => (/* binding */ knownKeys),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1916);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7934);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8099);



/** `checks[0].command` */
function describePath(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(step, 60)}`));
    return steps.join('').replace(/^\./, '');
}
/** The value as the schema gives it, or a refusal that says what is wrong with its first fault. */
function validate(schema, value, refuse) {
    const result = valibot__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xLC(schema, value, { abortEarly: true, message: describeIssue });
    if (result.success)
        return result.output;
    const [{ path = [], message }] = result.issues;
    return refuse(path.map(({ key }) => key), message);
}
function describeIssue({ expected, received, input, type }) {
    if (input === undefined)
        return 'is missing';
    const wanted = type === 'integer' ? 'a whole number' : (expected ?? type);
    return `must be ${wanted}, not ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(received, 60)}`;
}
/** An object in which an unknown key is an error that suggests the nearest known one. */
function knownKeys(entries) {
    const keys = Object.keys(entries);
    return valibot__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(entries, (issue) => {
        if (issue.expected !== 'never')
            return describeIssue(issue);
        const key = String(issue.input).slice(0, 60);
        const spelledOut = keys.find((known) => abbreviates(key, known));
        const nearest = spelledOut ?? (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key, keys);
        const isNear = spelledOut !== undefined || (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(key, nearest) <= Math.max(2, key.length / 2);
        return `is not a known key. ${isNear ? `Did you mean "${nearest}"?` : `The keys are ${keys.join(', ')}`}`;
    });
}
/** As `cmd` does `command`, though it is fewer edits from `cwd`. */
function abbreviates(short, known) {
    const letters = short.match(/[a-z]/gi);
    return letters !== null && new RegExp(`^${letters.join('.*')}`, 'i').test(known);
}
function sentence(subject, problem) {
    return `${subject} ${problem}${problem.endsWith('?') ? '' : '.'}`;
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

/***/ 7030:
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

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 7934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bqr: () => (/* binding */ trim),
/* harmony export */   FsL: () => (/* binding */ pipe),
/* harmony export */   KIO: () => (/* binding */ picklist),
/* harmony export */   L5J: () => (/* binding */ unknown),
/* harmony export */   Oxt: () => (/* binding */ variant),
/* harmony export */   Ru6: () => (/* binding */ maxLength),
/* harmony export */   Wwf: () => (/* binding */ minValue),
/* harmony export */   YOg: () => (/* binding */ array),
/* harmony export */   YjP: () => (/* binding */ string),
/* harmony export */   _H3: () => (/* binding */ looseObject),
/* harmony export */   aig: () => (/* binding */ number),
/* harmony export */   cGV: () => (/* binding */ maxValue),
/* harmony export */   cl6: () => (/* binding */ nullish),
/* harmony export */   euz: () => (/* binding */ literal),
/* harmony export */   h_: () => (/* binding */ description),
/* harmony export */   lqM: () => (/* binding */ optional),
/* harmony export */   mee: () => (/* binding */ nullable),
/* harmony export */   ndf: () => (/* binding */ integer),
/* harmony export */   pdi: () => (/* binding */ transform),
/* harmony export */   rej: () => (/* binding */ strictObject),
/* harmony export */   xLC: () => (/* binding */ safeParse),
/* harmony export */   yGV: () => (/* binding */ regex),
/* harmony export */   yhX: () => (/* binding */ isoTimestamp),
/* harmony export */   z6Y: () => (/* binding */ check),
/* harmony export */   zMY: () => (/* binding */ boolean)
/* harmony export */ });
/* unused harmony exports BASE64_REGEX, BIC_REGEX, CUID2_REGEX, DECIMAL_REGEX, DIGITS_REGEX, DOMAIN_REGEX, EMAIL_REGEX, EMOJI_REGEX, HEXADECIMAL_REGEX, HEX_COLOR_REGEX, IMEI_REGEX, IPV4_REGEX, IPV6_REGEX, IP_REGEX, ISO_DATE_REGEX, ISO_DATE_TIME_REGEX, ISO_DATE_TIME_SECOND_REGEX, ISO_TIMESTAMP_REGEX, ISO_TIME_REGEX, ISO_TIME_SECOND_REGEX, ISO_WEEK_REGEX, ISRC_REGEX, JWS_COMPACT_REGEX, KSUID_REGEX, MAC48_REGEX, MAC64_REGEX, MAC_REGEX, NANO_ID_REGEX, OCTAL_REGEX, RFC_EMAIL_REGEX, SLUG_REGEX, ULID_REGEX, UUID_REGEX, ValiError, _addIssue, _cloneDataset, _formatCase, _getByteCount, _getCodePointCount, _getGraphemeCount, _getLastMetadata, _getWordCount, _isLuhnAlgo, _isSameValueZero, _isValidObjectKey, _isValueMatch, _joinExpects, _standardSchema, _stringify, any, args, argsAsync, arrayAsync, assert, awaitAsync, base64, bic, bigint, blob, brand, bytes, cache, cacheAsync, checkAsync, checkItems, checkItemsAsync, codePoints, config, creditCard, cuid2, custom, customAsync, date, decimal, deleteGlobalConfig, deleteGlobalMessage, deleteSchemaMessage, deleteSpecificMessage, digits, domain, email, emoji, empty, endsWith, entries, entriesFromList, entriesFromObjects, enum, enum_, everyItem, exactOptional, exactOptionalAsync, examples, excludes, fallback, fallbackAsync, file, filterItems, findItem, finite, flatten, flavor, forward, forwardAsync, function, function_, getDefault, getDefaults, getDefaultsAsync, getDescription, getDotPath, getExamples, getFallback, getFallbacks, getFallbacksAsync, getGlobalConfig, getGlobalMessage, getMetadata, getSchemaMessage, getSpecificMessage, getTitle, graphemes, gtValue, guard, hash, hexColor, hexadecimal, imei, includes, instance, intersect, intersectAsync, ip, ipv4, ipv6, is, isOfKind, isOfType, isValiError, isbn, isoDate, isoDateTime, isoDateTimeSecond, isoTime, isoTimeSecond, isoWeek, isrc, jwsCompact, keyof, ksuid, lazy, lazyAsync, length, looseObjectAsync, looseTuple, looseTupleAsync, ltValue, mac, mac48, mac64, map, mapAsync, mapItems, maxBytes, maxCodePoints, maxEntries, maxGraphemes, maxSize, maxWords, message, metadata, mimeType, minBytes, minCodePoints, minEntries, minGraphemes, minLength, minSize, minWords, multipleOf, nan, nanoid, never, nonEmpty, nonNullable, nonNullableAsync, nonNullish, nonNullishAsync, nonOptional, nonOptionalAsync, nonTrimmed, normalize, notBytes, notCodePoints, notEntries, notGraphemes, notLength, notSize, notValue, notValues, notWords, null, null_, nullableAsync, nullishAsync, object, objectAsync, objectWithRest, objectWithRestAsync, octal, omit, optionalAsync, parse, parseAsync, parseBoolean, parseJson, parser, parserAsync, partial, partialAsync, partialCheck, partialCheckAsync, pick, pipeAsync, promise, rawCheck, rawCheckAsync, rawTransform, rawTransformAsync, readonly, record, recordAsync, reduceItems, required, requiredAsync, returns, returnsAsync, rfcEmail, safeInteger, safeParseAsync, safeParser, safeParserAsync, set, setAsync, setGlobalConfig, setGlobalMessage, setSchemaMessage, setSpecificMessage, size, slug, someItem, sortItems, startsWith, strictObjectAsync, strictTuple, strictTupleAsync, stringifyJson, summarize, symbol, title, toBigint, toBoolean, toCamelCase, toDate, toKebabCase, toLowerCase, toMaxValue, toMinValue, toNumber, toPascalCase, toSnakeCase, toString, toUpperCase, transformAsync, trimEnd, trimStart, trimmed, tuple, tupleAsync, tupleWithRest, tupleWithRestAsync, ulid, undefined, undefined_, undefinedable, undefinedableAsync, union, unionAsync, unwrap, url, uuid, value, values, variantAsync, void, void_, words */
//#region src/storages/globalConfig/globalConfig.ts
let store$4;
const DEFAULT_CONFIG = {
	lang: void 0,
	message: void 0,
	abortEarly: void 0,
	abortPipeEarly: void 0
};
/**
* Sets the global configuration.
*
* @param config The configuration.
*/
function setGlobalConfig(config$1) {
	store$4 = {
		...store$4,
		...config$1
	};
}
/**
* Returns the global configuration.
*
* @param config The config to merge.
*
* @returns The configuration.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalConfig(config$1) {
	if (!config$1 && !store$4) return DEFAULT_CONFIG;
	return {
		lang: config$1?.lang ?? store$4?.lang,
		message: config$1?.message,
		abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
		abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
	};
}
/**
* Deletes the global configuration.
*/
function deleteGlobalConfig() {
	store$4 = void 0;
}

//#endregion
//#region src/storages/globalMessage/globalMessage.ts
let store$3;
/**
* Sets a global error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setGlobalMessage(message$1, lang) {
	if (!store$3) store$3 = /* @__PURE__ */ new Map();
	store$3.set(lang, message$1);
}
/**
* Returns a global error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalMessage(lang) {
	return store$3?.get(lang);
}
/**
* Deletes a global error message.
*
* @param lang The language of the message.
*/
function deleteGlobalMessage(lang) {
	store$3?.delete(lang);
}

//#endregion
//#region src/storages/schemaMessage/schemaMessage.ts
let store$2;
/**
* Sets a schema error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setSchemaMessage(message$1, lang) {
	if (!store$2) store$2 = /* @__PURE__ */ new Map();
	store$2.set(lang, message$1);
}
/**
* Returns a schema error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSchemaMessage(lang) {
	return store$2?.get(lang);
}
/**
* Deletes a schema error message.
*
* @param lang The language of the message.
*/
function deleteSchemaMessage(lang) {
	store$2?.delete(lang);
}

//#endregion
//#region src/storages/specificMessage/specificMessage.ts
let store$1;
/**
* Sets a specific error message.
*
* @param reference The identifier reference.
* @param message The error message.
* @param lang The language of the message.
*/
function setSpecificMessage(reference, message$1, lang) {
	if (!store$1) store$1 = /* @__PURE__ */ new Map();
	if (!store$1.get(reference)) store$1.set(reference, /* @__PURE__ */ new Map());
	store$1.get(reference).set(lang, message$1);
}
/**
* Returns a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSpecificMessage(reference, lang) {
	return store$1?.get(reference)?.get(lang);
}
/**
* Deletes a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*/
function deleteSpecificMessage(reference, lang) {
	store$1?.get(reference)?.delete(lang);
}

//#endregion
//#region src/utils/_stringify/_stringify.ts
/**
* Stringifies an unknown input to a literal or type string.
*
* @param input The unknown input.
*
* @returns A literal or type string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _stringify(input) {
	const type = typeof input;
	if (type === "string") return `"${input}"`;
	if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
	if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
	return type;
}

//#endregion
//#region src/utils/_addIssue/_addIssue.ts
/**
* Adds an issue to the dataset.
*
* @param context The issue context.
* @param label The issue label.
* @param dataset The input dataset.
* @param config The configuration.
* @param other The optional props.
*
* @internal
*/
function _addIssue(context, label, dataset, config$1, other) {
	const input = other && "input" in other ? other.input : dataset.value;
	const expected = other?.expected ?? context.expects ?? null;
	const received = other?.received ?? /* @__PURE__ */ _stringify(input);
	const issue = {
		kind: context.kind,
		type: context.type,
		input,
		expected,
		received,
		message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
		requirement: context.requirement,
		path: other?.path,
		issues: other?.issues,
		lang: config$1.lang,
		abortEarly: config$1.abortEarly,
		abortPipeEarly: config$1.abortPipeEarly
	};
	const isSchema = context.kind === "schema";
	const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
	if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
	if (isSchema) dataset.typed = false;
	if (dataset.issues) dataset.issues.push(issue);
	else dataset.issues = [issue];
}

//#endregion
//#region src/utils/_cloneDataset/_cloneDataset.ts
/**
* Creates a shallow copy of a dataset.
*
* Hint: The `value` is copied by reference, but the `issues` array, its issues
* and their `path` arrays are cloned to avoid reusing mutable dataset state
* across multiple runs. Mutating a returned object or array value can
* therefore affect later cache hits that reuse the same cached output.
*
* @param dataset The output dataset.
*
* @returns The copied output dataset.
*/
/* @__NO_SIDE_EFFECTS__ */
function _cloneDataset(dataset) {
	return {
		typed: dataset.typed,
		value: dataset.value,
		issues: dataset.issues?.map((issue) => ({
			...issue,
			path: issue.path && [...issue.path]
		}))
	};
}

//#endregion
//#region src/utils/_formatCase/_formatCase.ts
/**
* Splits a string into lowercase words and rejoins them with the given
* separator and capitalization rules.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries. Whether the first or subsequent words are
* capitalized is controlled by `capFirst` and `capRest`.
*
* Hint: Implemented in a single pass that emits directly to the result
* string to avoid an intermediate `string[]` allocation. ASCII chars are
* classified via char codes to skip `.toLowerCase()` and `.toUpperCase()`
* method calls in the common case.
*
* Hint: Digits are treated as a separate character class, so `item2Name`
* yields `item2` and `name` rather than `item`, `2` and `name`.
*
* @param input The input string.
* @param separator The string inserted between words.
* @param capFirst Whether to capitalize the first word.
* @param capRest Whether to capitalize subsequent words.
*
* @returns The formatted string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _formatCase(input, separator, capFirst, capRest) {
	let result = "";
	let firstWord = true;
	let start = 0;
	let prev = 0;
	let prevPrev = 0;
	let prevStart = 0;
	const flush = (end) => {
		if (end > start) {
			let word = input.slice(start, end).toLowerCase();
			if (firstWord ? capFirst : capRest) {
				const firstCode = word.charCodeAt(0);
				if (firstCode >= 97 && firstCode <= 122) word = String.fromCharCode(firstCode - 32) + word.slice(1);
				else {
					const charLen = firstCode >= 55296 && firstCode <= 56319 ? 2 : 1;
					word = word.slice(0, charLen).toUpperCase() + word.slice(charLen);
				}
			}
			result += firstWord ? word : separator + word;
			firstWord = false;
		}
	};
	for (let index = 0; index < input.length; index++) {
		const code = input.charCodeAt(index);
		let type;
		let charLen = 1;
		if (code === 32 || code === 9 || code === 10 || code === 11 || code === 12 || code === 13 || code === 45 || code === 95) {
			flush(index);
			start = index + 1;
			type = 0;
		} else if (code < 128) type = code >= 65 && code <= 90 ? 1 : code >= 97 && code <= 122 ? 2 : 3;
		else {
			const char = String.fromCodePoint(input.codePointAt(index));
			charLen = char.length;
			const charLower = char.toLowerCase();
			type = charLower === char.toUpperCase() ? 3 : char === charLower ? 2 : 1;
		}
		if (type === 1 && (prev === 2 || prev === 3) && index > start) {
			flush(index);
			start = index;
		} else if (type === 2 && prev === 1 && prevPrev === 1 && prevStart > start) {
			flush(prevStart);
			start = prevStart;
		}
		prevPrev = prev;
		prev = type;
		prevStart = index;
		index += charLen - 1;
	}
	flush(input.length);
	return result;
}

//#endregion
//#region src/utils/_getByteCount/_getByteCount.ts
let textEncoder;
/**
* Returns the byte count of the input.
*
* @param input The input to be measured.
*
* @returns The byte count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getByteCount(input) {
	if (!textEncoder) textEncoder = new TextEncoder();
	return textEncoder.encode(input).length;
}

//#endregion
//#region src/utils/_getCodePointCount/_getCodePointCount.ts
/**
* Returns the code point count of the input.
*
* @param input The input to be measured.
*
* @returns The code point count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getCodePointCount(input) {
	let count = input.length;
	const lengthMinus1 = input.length - 1;
	for (let i = 0; i < lengthMinus1;) if (input.codePointAt(i) <= 65535) i++;
	else {
		i += 2;
		count--;
	}
	return count;
}

//#endregion
//#region src/utils/_getGraphemeCount/_getGraphemeCount.ts
let segmenter;
/**
* Returns the grapheme count of the input.
*
* @param input The input to be measured.
*
* @returns The grapheme count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getGraphemeCount(input) {
	if (!segmenter) segmenter = new Intl.Segmenter();
	const segments = segmenter.segment(input);
	let count = 0;
	for (const _ of segments) count++;
	return count;
}

//#endregion
//#region src/utils/_getLastMetadata/_getLastMetadata.ts
/**
* Returns the last top-level value of a given metadata type from a schema
* using a breadth-first search that starts with the last item in the pipeline.
*
* @param schema The schema to search.
* @param type The metadata type.
*
* @returns The value, if any.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getLastMetadata(schema, type) {
	if ("pipe" in schema) {
		const nestedSchemas = [];
		for (let index = schema.pipe.length - 1; index >= 0; index--) {
			const item = schema.pipe[index];
			if (item.kind === "schema" && "pipe" in item) nestedSchemas.push(item);
			else if (item.kind === "metadata" && item.type === type) return item[type];
		}
		for (const nestedSchema of nestedSchemas) {
			const result = /* @__PURE__ */ _getLastMetadata(nestedSchema, type);
			if (result !== void 0) return result;
		}
	}
}

//#endregion
//#region src/utils/_getWordCount/_getWordCount.ts
let store;
/**
* Returns the word count of the input.
*
* @param locales The locales to be used.
* @param input The input to be measured.
*
* @returns The word count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getWordCount(locales, input) {
	if (!store) store = /* @__PURE__ */ new Map();
	const key = String(locales);
	let segmenter$1 = store.get(key);
	if (!segmenter$1) {
		segmenter$1 = new Intl.Segmenter(locales, { granularity: "word" });
		store.set(key, segmenter$1);
	}
	const segments = segmenter$1.segment(input);
	let count = 0;
	for (const segment of segments) if (segment.isWordLike) count++;
	return count;
}

//#endregion
//#region src/utils/_isLuhnAlgo/_isLuhnAlgo.ts
/**
* Checks whether a string with numbers corresponds to the luhn algorithm.
*
* @param input The input to be checked.
*
* @returns Whether input is valid.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isLuhnAlgo(input) {
	let index = input.length;
	let bit = 1;
	let sum = 0;
	while (index) {
		const charCode = input.charCodeAt(--index);
		if (charCode >= 48 && charCode <= 57) {
			const value$1 = charCode - 48;
			bit ^= 1;
			sum += bit ? value$1 > 4 ? value$1 * 2 - 9 : value$1 * 2 : value$1;
		}
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/utils/_isSameValueZero/_isSameValueZero.ts
/**
* Compares two values using the SameValueZero algorithm, which treats `NaN`
* as equal to itself unlike `===`.
*
* @param value1 The first value.
* @param value2 The second value.
*
* @returns Whether the values are equal.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isSameValueZero(value1, value2) {
	return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}

//#endregion
//#region src/utils/_isValidObjectKey/_isValidObjectKey.ts
/**
* Disallows inherited object properties and prevents object prototype
* pollution by disallowing certain keys.
*
* @param object The object to check.
* @param key The key to check.
*
* @returns Whether the key is allowed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValidObjectKey(object$1, key) {
	return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}

//#endregion
//#region src/utils/_isValueMatch/_isValueMatch.ts
/**
* Checks whether a value matches a value action requirement.
*
* @param requirement The value action requirement.
* @param value The value to check.
*
* @returns Whether the value matches the requirement.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValueMatch(requirement, value$1) {
	return Number.isNaN(requirement) && Number.isNaN(value$1) || requirement <= value$1 && requirement >= value$1;
}

//#endregion
//#region src/utils/_joinExpects/_joinExpects.ts
/**
* Joins multiple `expects` values with the given separator.
*
* @param values The `expects` values.
* @param separator The separator.
*
* @returns The joined `expects` property.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _joinExpects(values$1, separator) {
	const list = [...new Set(values$1)];
	if (list.length > 1) return `(${list.join(` ${separator} `)})`;
	return list[0] ?? "never";
}

//#endregion
//#region src/utils/_standardSchema/_standardSchema.ts
/**
* Eagerly creates and attaches the Standard Schema properties of a schema.
*
* Hint: The contextual `this` type includes the standard properties that are
* attached before the schema is returned.
*
* @param schema The schema to attach standard properties to.
*
* @returns The schema with standard properties attached.
*
* @internal
*/
function _standardSchema(schema) {
	schema["~standard"] = {
		version: 1,
		vendor: "valibot",
		validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
	};
	return schema;
}

//#endregion
//#region src/utils/entriesFromList/entriesFromList.ts
/**
* Creates an object entries definition from a list of keys and a schema.
*
* @param list A list of keys.
* @param schema The schema of the keys.
*
* @returns The object entries.
*/
/* @__NO_SIDE_EFFECTS__ */
function entriesFromList(list, schema) {
	const entries$1 = {};
	for (const key of list) entries$1[key] = schema;
	return entries$1;
}

//#endregion
//#region src/utils/entriesFromObjects/entriesFromObjects.ts
/* @__NO_SIDE_EFFECTS__ */
function entriesFromObjects(schemas) {
	const entries$1 = {};
	for (const schema of schemas) Object.assign(entries$1, schema.entries);
	return entries$1;
}

//#endregion
//#region src/utils/getDotPath/getDotPath.ts
/* @__NO_SIDE_EFFECTS__ */
function getDotPath(issue) {
	if (issue.path) {
		let key = "";
		let separator = "";
		for (const item of issue.path) if (typeof item.key === "string" || typeof item.key === "number") {
			key += `${separator}${item.key}`;
			separator = ".";
		} else return null;
		return key;
	}
	return null;
}

//#endregion
//#region src/utils/isOfKind/isOfKind.ts
/**
* A generic type guard to check the kind of an object.
*
* @param kind The kind to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfKind(kind, object$1) {
	return object$1.kind === kind;
}

//#endregion
//#region src/utils/isOfType/isOfType.ts
/**
* A generic type guard to check the type of an object.
*
* @param type The type to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfType(type, object$1) {
	return object$1.type === type;
}

//#endregion
//#region src/utils/ValiError/ValiError.ts
/**
* A Valibot error with useful information.
*/
var ValiError = class extends Error {
	/**
	* Creates a Valibot error with useful information.
	*
	* @param issues The error issues.
	*/
	constructor(issues) {
		super(issues[0].message);
		this.name = "ValiError";
		this.issues = issues;
	}
};

//#endregion
//#region src/utils/isValiError/isValiError.ts
/**
* A type guard to check if an error is a ValiError.
*
* @param error The error to check.
*
* @returns Whether its a ValiError.
*/
/* @__NO_SIDE_EFFECTS__ */
function isValiError(error) {
	return error instanceof ValiError;
}

//#endregion
//#region src/actions/args/args.ts
/* @__NO_SIDE_EFFECTS__ */
function args(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: args,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const argsDataset = this.schema["~run"]({ value: args_ }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/args/argsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function argsAsync(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: argsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args$1) => {
				const argsDataset = await schema["~run"]({ value: args$1 }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/await/awaitAsync.ts
/**
* Creates an await transformation action.
*
* @returns An await action.
*/
/* @__NO_SIDE_EFFECTS__ */
function awaitAsync() {
	return {
		kind: "transformation",
		type: "await",
		reference: awaitAsync,
		async: true,
		async "~run"(dataset) {
			dataset.value = await dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/regex.ts
/**
* [Base64](https://en.wikipedia.org/wiki/Base64) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
* The group is written out instead of using `{4}` because V8 otherwise throws a
* `RangeError` for inputs longer than a few megabytes.
*/
const BASE64_REGEX = /^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u;
/**
* [BIC](https://en.wikipedia.org/wiki/ISO_9362) regex.
*/
const BIC_REGEX = /^[A-Z]{6}(?!00)[\dA-Z]{2}(?:[\dA-Z]{3})?$/u;
/**
* [Cuid2](https://github.com/paralleldrive/cuid2) regex.
*/
const CUID2_REGEX = /^[a-z][\da-z]*$/u;
/**
* [Decimal](https://en.wikipedia.org/wiki/Decimal) regex.
*/
const DECIMAL_REGEX = /^[+-]?(?:\d*\.)?\d+$/u;
/**
* [Digits](https://en.wikipedia.org/wiki/Numerical_digit) regex.
*/
const DIGITS_REGEX = /^\d+$/u;
/**
* [Domain name](https://en.wikipedia.org/wiki/Domain_name) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* ASCII-only validation. Internationalized domain names (IDNs) are not
* supported, including Punycode-encoded labels.
*/
const DOMAIN_REGEX = /^(?=.{1,253}$)(?:(?![Xx][Nn]--)[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z]{2,63}$/u;
/**
* [Email address](https://en.wikipedia.org/wiki/Email_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const EMAIL_REGEX = /^[\w+-]+(?:\.[\w+-]+)*@[\da-zA-Z]+(?:[.-][\da-zA-Z]+)*\.[a-zA-Z]{2,}$/u;
/**
* Emoji regex from [emoji-regex-xs](https://github.com/slevithan/emoji-regex-xs) v1.0.0 (MIT license).
*
* Hint: We decided against the newer `/^\p{RGI_Emoji}+$/v` regex because it is
* not supported in older runtimes and does not match all emoji.
*/
const EMOJI_REGEX = /^(?:[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation}))*)+$/u;
/**
* [Hexadecimal](https://en.wikipedia.org/wiki/Hexadecimal) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
/**
* [Hex color](https://en.wikipedia.org/wiki/Web_colors#Hex_triplet) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEX_COLOR_REGEX = /^#(?:[\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$/u;
/**
* [IMEI](https://en.wikipedia.org/wiki/International_Mobile_Equipment_Identity) regex.
*/
const IMEI_REGEX = /^\d{15}$|^\d{2}-\d{6}-\d{6}-\d$/u;
/**
* [IPv4](https://en.wikipedia.org/wiki/IPv4) regex.
*/
const IPV4_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$/u;
/**
* [IPv6](https://en.wikipedia.org/wiki/IPv6) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IPV6_REGEX = /^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [IP](https://en.wikipedia.org/wiki/IP_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IP_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$|^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date regex.
*/
const ISO_DATE_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time regex.
*/
const ISO_DATE_TIME_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time with seconds regex.
*/
const ISO_DATE_TIME_SECOND_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time regex.
*/
const ISO_TIME_REGEX = /^(?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time with seconds regex.
*/
const ISO_TIME_SECOND_REGEX = /^(?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) timestamp regex. Allows a
* space as a date/time separator and an optional space before the UTC offset.
*/
const ISO_TIMESTAMP_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) week regex.
*/
const ISO_WEEK_REGEX = /^\d{4}-W(?:0[1-9]|[1-4]\d|5[0-3])$/u;
/**
* [JWS compact serialization](https://datatracker.ietf.org/doc/html/rfc7515#section-3.1)
* regex.
*
* Hint: Empty payload and signature segments are allowed because the
* Base64URL-encoded representation of an empty octet sequence is an empty
* string. The groups are written out instead of using `{4}` because V8
* otherwise throws a `RangeError` for inputs longer than a few megabytes.
*/
const JWS_COMPACT_REGEX = /^(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?$/u;
/**
* [ISRC](https://en.wikipedia.org/wiki/International_Standard_Recording_Code) regex.
*/
const ISRC_REGEX = /^(?:[A-Z]{2}[A-Z\d]{3}\d{7}|[A-Z]{2}-[A-Z\d]{3}-\d{2}-\d{5})$/u;
/**
* [KSUID](https://github.com/segmentio/ksuid) regex.
*/
const KSUID_REGEX = /^[a-zA-Z0-9]{27}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 48 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC48_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 64 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC64_REGEX = /^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$|^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [Nano ID](https://github.com/ai/nanoid) regex.
*/
const NANO_ID_REGEX = /^[\w-]+$/u;
/**
* [Octal](https://en.wikipedia.org/wiki/Octal) regex.
*/
const OCTAL_REGEX = /^(?:0[oO])?[0-7]+$/u;
/**
* [RFC 5322 email address](https://datatracker.ietf.org/doc/html/rfc5322#section-3.4.1) regex.
*
* Hint: This regex was taken from the [HTML Living Standard Specification](https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address) and does not perfectly represent RFC 5322.
*/
const RFC_EMAIL_REGEX = /^[a-zA-Z0-9.!#$%&'*+\/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/**
* [Slug](https://en.wikipedia.org/wiki/Clean_URL#Slug) regex.
*/
const SLUG_REGEX = /^[\da-z]+(?:[-_][\da-z]+)*$/u;
/**
* [ULID](https://github.com/ulid/spec) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* Hint: The first character is restricted to `[0-7]` because the 48-bit
* timestamp cannot exceed 2^48-1, making the maximum valid ULID
* `7ZZZZZZZZZZZZZZZZZZZZZZZZZ` in Crockford's Base32 encoding.
*/
const ULID_REGEX = /^[0-7][\da-hjkmnp-tv-zA-HJKMNP-TV-Z]{25}$/u;
/**
* [UUID](https://en.wikipedia.org/wiki/Universally_unique_identifier) regex.
*
* Hint: Following [RFC 9562](https://www.rfc-editor.org/rfc/rfc9562), the version must be 1 to 8 and the variant must be `8`, `9`, `a` or `b`. The Nil and Max UUIDs follow neither rule but are valid as special cases.
*/
const UUID_REGEX = /^(?:[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}|0{8}-0{4}-0{4}-0{4}-0{12}|f{8}-f{4}-f{4}-f{4}-f{12})$/iu;

//#endregion
//#region src/actions/base64/base64.ts
/* @__NO_SIDE_EFFECTS__ */
function base64(message$1) {
	return {
		kind: "validation",
		type: "base64",
		reference: base64,
		async: false,
		expects: null,
		requirement: BASE64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Base64", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bic/bic.ts
/* @__NO_SIDE_EFFECTS__ */
function bic(message$1) {
	return {
		kind: "validation",
		type: "bic",
		reference: bic,
		async: false,
		expects: null,
		requirement: BIC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "BIC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/brand/brand.ts
/**
* Creates a brand transformation action.
*
* @param name The brand name.
*
* @returns A brand action.
*/
/* @__NO_SIDE_EFFECTS__ */
function brand(name) {
	return {
		kind: "transformation",
		type: "brand",
		reference: brand,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bytes/bytes.ts
/* @__NO_SIDE_EFFECTS__ */
function bytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "bytes",
		reference: bytes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 !== this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/check.ts
/* @__NO_SIDE_EFFECTS__ */
function check(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: check,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/checkAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: checkAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItems.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItems(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItems,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) for (let index = 0; index < dataset.value.length; index++) {
				const item = dataset.value[index];
				if (!this.requirement(item, index, dataset.value)) {
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItemsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItemsAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItemsAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed) {
				const requirementResults = await Promise.all(dataset.value.map(this.requirement));
				for (let index = 0; index < dataset.value.length; index++) if (!requirementResults[index]) {
					const item = dataset.value[index];
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/codePoints/codePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function codePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "code_points",
		reference: codePoints,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/creditCard/creditCard.ts
/**
* Credit card regex.
*/
const CREDIT_CARD_REGEX = /^(?:\d{13,19}|\d{4}(?: \d{3,6}){2,4}|\d{4}(?:-\d{3,6}){2,4})$/u;
/**
* Sanitize regex.
*/
const SANITIZE_REGEX = /[- ]/gu;
/**
* Provider regex list.
*/
const PROVIDER_REGEX_LIST = (/* unused pure expression or super */ null && ([
	/^3[47]\d{13}$/u,
	/^3(?:0[0-5]|[68]\d)\d{11,13}$/u,
	/^6(?:011|4[4-9]\d|5\d{2})\d{12,15}$/u,
	/^(?:2131|1800|35\d{3})\d{11}$/u,
	/^(?:5[1-5]\d{2}|222\d|22[3-9]\d|2[3-6]\d{2}|27[01]\d|2720)\d{12}$/u,
	/^(?:6[27]\d{14,17}|81\d{14,17})$/u,
	/^4\d{12}(?:\d{3,6})?$/u
]));
/* @__NO_SIDE_EFFECTS__ */
function creditCard(message$1) {
	return {
		kind: "validation",
		type: "credit_card",
		reference: creditCard,
		async: false,
		expects: null,
		requirement(input) {
			let sanitized;
			return CREDIT_CARD_REGEX.test(input) && (sanitized = input.replace(SANITIZE_REGEX, "")) && PROVIDER_REGEX_LIST.some((regex$1) => regex$1.test(sanitized)) && /* @__PURE__ */ _isLuhnAlgo(sanitized);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "credit card", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/cuid2/cuid2.ts
/* @__NO_SIDE_EFFECTS__ */
function cuid2(message$1) {
	return {
		kind: "validation",
		type: "cuid2",
		reference: cuid2,
		async: false,
		expects: null,
		requirement: CUID2_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Cuid2", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/decimal/decimal.ts
/* @__NO_SIDE_EFFECTS__ */
function decimal(message$1) {
	return {
		kind: "validation",
		type: "decimal",
		reference: decimal,
		async: false,
		expects: null,
		requirement: DECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "decimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/description/description.ts
/**
* Creates a description metadata action.
*
* @param description_ The description text.
*
* @returns A description action.
*/
/* @__NO_SIDE_EFFECTS__ */
function description(description_) {
	return {
		kind: "metadata",
		type: "description",
		reference: description,
		description: description_
	};
}

//#endregion
//#region src/actions/digits/digits.ts
/* @__NO_SIDE_EFFECTS__ */
function digits(message$1) {
	return {
		kind: "validation",
		type: "digits",
		reference: digits,
		async: false,
		expects: null,
		requirement: DIGITS_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "digits", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/domain/domain.ts
/* @__NO_SIDE_EFFECTS__ */
function domain(message$1) {
	return {
		kind: "validation",
		type: "domain",
		reference: domain,
		expects: null,
		async: false,
		requirement: DOMAIN_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "domain", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/email/email.ts
/* @__NO_SIDE_EFFECTS__ */
function email(message$1) {
	return {
		kind: "validation",
		type: "email",
		reference: email,
		expects: null,
		async: false,
		requirement: EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/emoji/emoji.ts
/* @__NO_SIDE_EFFECTS__ */
function emoji(message$1) {
	return {
		kind: "validation",
		type: "emoji",
		reference: emoji,
		async: false,
		expects: null,
		requirement: EMOJI_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "emoji", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/empty/empty.ts
/* @__NO_SIDE_EFFECTS__ */
function empty(message$1) {
	return {
		kind: "validation",
		type: "empty",
		reference: empty,
		async: false,
		expects: "0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > 0) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/endsWith/endsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function endsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "ends_with",
		reference: endsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.endsWith(this.requirement)) _addIssue(this, "end", dataset, config$1, { received: `"${dataset.value.slice(-this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/entries/entries.ts
/* @__NO_SIDE_EFFECTS__ */
function entries(requirement, message$1) {
	return {
		kind: "validation",
		type: "entries",
		reference: entries,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count !== this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/everyItem/everyItem.ts
/* @__NO_SIDE_EFFECTS__ */
function everyItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "every_item",
		reference: everyItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.every(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/examples/examples.ts
/**
* Creates an examples metadata action.
*
* @param examples_ The examples.
*
* @returns An examples action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function examples(examples_) {
	return {
		kind: "metadata",
		type: "examples",
		reference: examples,
		examples: examples_
	};
}

//#endregion
//#region src/actions/excludes/excludes.ts
/* @__NO_SIDE_EFFECTS__ */
function excludes(requirement, message$1) {
	const received = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "excludes",
		reference: excludes,
		async: false,
		expects: `!${received}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/filterItems/filterItems.ts
/* @__NO_SIDE_EFFECTS__ */
function filterItems(operation) {
	return {
		kind: "transformation",
		type: "filter_items",
		reference: filterItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.filter(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/findItem/findItem.ts
/* @__NO_SIDE_EFFECTS__ */
function findItem(operation) {
	return {
		kind: "transformation",
		type: "find_item",
		reference: findItem,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.find(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/finite/finite.ts
/* @__NO_SIDE_EFFECTS__ */
function finite(message$1) {
	return {
		kind: "validation",
		type: "finite",
		reference: finite,
		async: false,
		expects: null,
		requirement: Number.isFinite,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "finite", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/flavor/flavor.ts
/**
* Creates a flavor transformation action.
*
* @param name The flavor name.
*
* @returns A flavor action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function flavor(name) {
	return {
		kind: "transformation",
		type: "flavor",
		reference: flavor,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/graphemes/graphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function graphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "graphemes",
		reference: graphemes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/gtValue/gtValue.ts
/* @__NO_SIDE_EFFECTS__ */
function gtValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "gt_value",
		reference: gtValue,
		async: false,
		expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value > this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/guard/guard.ts
/* @__NO_SIDE_EFFECTS__ */
function guard(requirement, message$1) {
	return {
		kind: "transformation",
		type: "guard",
		reference: guard,
		async: false,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) {
				_addIssue(this, "input", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hash/hash.ts
/**
* Hash lengths object.
*/
const HASH_LENGTHS = {
	md4: 32,
	md5: 32,
	sha1: 40,
	sha256: 64,
	sha384: 96,
	sha512: 128,
	ripemd128: 32,
	ripemd160: 40,
	tiger128: 32,
	tiger160: 40,
	tiger192: 48,
	crc32: 8,
	crc32b: 8,
	adler32: 8
};
/* @__NO_SIDE_EFFECTS__ */
function hash(types, message$1) {
	return {
		kind: "validation",
		type: "hash",
		reference: hash,
		expects: null,
		async: false,
		requirement: RegExp(types.map((type) => `^[a-fA-F0-9]{${HASH_LENGTHS[type]}}$`).join("|"), "u"),
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hash", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexadecimal/hexadecimal.ts
/* @__NO_SIDE_EFFECTS__ */
function hexadecimal(message$1) {
	return {
		kind: "validation",
		type: "hexadecimal",
		reference: hexadecimal,
		async: false,
		expects: null,
		requirement: HEXADECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hexadecimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexColor/hexColor.ts
/* @__NO_SIDE_EFFECTS__ */
function hexColor(message$1) {
	return {
		kind: "validation",
		type: "hex_color",
		reference: hexColor,
		async: false,
		expects: null,
		requirement: HEX_COLOR_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hex color", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/imei/imei.ts
/* @__NO_SIDE_EFFECTS__ */
function imei(message$1) {
	return {
		kind: "validation",
		type: "imei",
		reference: imei,
		async: false,
		expects: null,
		requirement(input) {
			return IMEI_REGEX.test(input) && /* @__PURE__ */ _isLuhnAlgo(input);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "IMEI", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/includes/includes.ts
/* @__NO_SIDE_EFFECTS__ */
function includes(requirement, message$1) {
	const expects = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "includes",
		reference: includes,
		async: false,
		expects,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received: `!${expects}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/integer/integer.ts
/* @__NO_SIDE_EFFECTS__ */
function integer(message$1) {
	return {
		kind: "validation",
		type: "integer",
		reference: integer,
		async: false,
		expects: null,
		requirement: Number.isInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ip/ip.ts
/* @__NO_SIDE_EFFECTS__ */
function ip(message$1) {
	return {
		kind: "validation",
		type: "ip",
		reference: ip,
		async: false,
		expects: null,
		requirement: IP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IP", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv4/ipv4.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv4(message$1) {
	return {
		kind: "validation",
		type: "ipv4",
		reference: ipv4,
		async: false,
		expects: null,
		requirement: IPV4_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv4", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv6/ipv6.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv6(message$1) {
	return {
		kind: "validation",
		type: "ipv6",
		reference: ipv6,
		async: false,
		expects: null,
		requirement: IPV6_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv6", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn10.ts
/**
* [Validates an ISBN-10](https://en.wikipedia.org/wiki/ISBN#ISBN-10_check_digits).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-10, `false` otherwise.
*
* @internal
*/
function _isIsbn10(input) {
	let sum = 0;
	for (let i = 0; i < 10; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode === 88) sum += 10 * (10 - i);
		else if (charCode >= 48 && charCode <= 57) sum += (charCode - 48) * (10 - i);
		else return false;
	}
	return sum % 11 === 0;
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn13.ts
/**
* [Validates an ISBN-13](https://en.wikipedia.org/wiki/ISBN#ISBN-13_check_digit_calculation).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-13, `false` otherwise.
*
* @internal
*/
function _isIsbn13(input) {
	let sum = 0;
	for (let i = 0; i < 13; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode < 48 || charCode > 57) return false;
		sum += (charCode - 48) * (i % 2 === 0 ? 1 : 3);
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/actions/isbn/isbn.ts
/**
* ISBN separator regex.
*/
const ISBN_SEPARATOR_REGEX = /[- ]/gu;
/**
* ISBN-10 detection regex.
*/
const ISBN_10_DETECTION_REGEX = /^\d{9}[\dX]$/u;
/**
* ISBN-13 detection regex (978 or 979 prefix).
*/
const ISBN_13_DETECTION_REGEX = /^97[89]\d{10}$/u;
/* @__NO_SIDE_EFFECTS__ */
function isbn(message$1) {
	return {
		kind: "validation",
		type: "isbn",
		reference: isbn,
		async: false,
		expects: null,
		requirement(input) {
			const replacedInput = input.replace(ISBN_SEPARATOR_REGEX, "");
			if (ISBN_10_DETECTION_REGEX.test(replacedInput)) return _isIsbn10(replacedInput);
			else if (ISBN_13_DETECTION_REGEX.test(replacedInput)) return _isIsbn13(replacedInput);
			return false;
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "ISBN", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isrc/isrc.ts
/* @__NO_SIDE_EFFECTS__ */
function isrc(message$1) {
	return {
		kind: "validation",
		type: "isrc",
		reference: isrc,
		async: false,
		expects: null,
		requirement: ISRC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ISRC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDate/isoDate.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDate(message$1) {
	return {
		kind: "validation",
		type: "iso_date",
		reference: isoDate,
		async: false,
		expects: null,
		requirement: ISO_DATE_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTime/isoDateTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTime(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time",
		reference: isoDateTime,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTimeSecond/isoDateTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time_second",
		reference: isoDateTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTime/isoTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTime(message$1) {
	return {
		kind: "validation",
		type: "iso_time",
		reference: isoTime,
		async: false,
		expects: null,
		requirement: ISO_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimeSecond/isoTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_time_second",
		reference: isoTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimestamp/isoTimestamp.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimestamp(message$1) {
	return {
		kind: "validation",
		type: "iso_timestamp",
		reference: isoTimestamp,
		async: false,
		expects: null,
		requirement: ISO_TIMESTAMP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "timestamp", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoWeek/isoWeek.ts
/* @__NO_SIDE_EFFECTS__ */
function isoWeek(message$1) {
	return {
		kind: "validation",
		type: "iso_week",
		reference: isoWeek,
		async: false,
		expects: null,
		requirement: ISO_WEEK_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "week", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/jwsCompact/jwsCompact.ts
/* @__NO_SIDE_EFFECTS__ */
function jwsCompact(message$1) {
	return {
		kind: "validation",
		type: "jws_compact",
		reference: jwsCompact,
		async: false,
		expects: null,
		requirement: JWS_COMPACT_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "JWS compact", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ksuid/ksuid.ts
/* @__NO_SIDE_EFFECTS__ */
function ksuid(message$1) {
	return {
		kind: "validation",
		type: "ksuid",
		reference: ksuid,
		async: false,
		expects: null,
		requirement: KSUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "KSUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/length/length.ts
/* @__NO_SIDE_EFFECTS__ */
function length(requirement, message$1) {
	return {
		kind: "validation",
		type: "length",
		reference: length,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length !== this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ltValue/ltValue.ts
/* @__NO_SIDE_EFFECTS__ */
function ltValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "lt_value",
		reference: ltValue,
		async: false,
		expects: `<${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value < this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac/mac.ts
/* @__NO_SIDE_EFFECTS__ */
function mac(message$1) {
	return {
		kind: "validation",
		type: "mac",
		reference: mac,
		async: false,
		expects: null,
		requirement: MAC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac48/mac48.ts
/* @__NO_SIDE_EFFECTS__ */
function mac48(message$1) {
	return {
		kind: "validation",
		type: "mac48",
		reference: mac48,
		async: false,
		expects: null,
		requirement: MAC48_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "48-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac64/mac64.ts
/* @__NO_SIDE_EFFECTS__ */
function mac64(message$1) {
	return {
		kind: "validation",
		type: "mac64",
		reference: mac64,
		async: false,
		expects: null,
		requirement: MAC64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "64-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mapItems/mapItems.ts
/* @__NO_SIDE_EFFECTS__ */
function mapItems(operation) {
	return {
		kind: "transformation",
		type: "map_items",
		reference: mapItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.map(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxBytes/maxBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_bytes",
		reference: maxBytes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 > this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxCodePoints/maxCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function maxCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_code_points",
		reference: maxCodePoints,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxEntries/maxEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function maxEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_entries",
		reference: maxEntries,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count > this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxGraphemes/maxGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_graphemes",
		reference: maxGraphemes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxLength/maxLength.ts
/* @__NO_SIDE_EFFECTS__ */
function maxLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_length",
		reference: maxLength,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxSize/maxSize.ts
/* @__NO_SIDE_EFFECTS__ */
function maxSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_size",
		reference: maxSize,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size > this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxValue/maxValue.ts
/* @__NO_SIDE_EFFECTS__ */
function maxValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_value",
		reference: maxValue,
		async: false,
		expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxWords/maxWords.ts
/* @__NO_SIDE_EFFECTS__ */
function maxWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "max_words",
		reference: maxWords,
		async: false,
		expects: `<=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count > this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/metadata/metadata.ts
/**
* Creates a custom metadata action.
*
* @param metadata_ The metadata object.
*
* @returns A metadata action.
*/
/* @__NO_SIDE_EFFECTS__ */
function metadata(metadata_) {
	return {
		kind: "metadata",
		type: "metadata",
		reference: metadata,
		metadata: metadata_
	};
}

//#endregion
//#region src/actions/mimeType/mimeType.ts
/* @__NO_SIDE_EFFECTS__ */
function mimeType(requirement, message$1) {
	return {
		kind: "validation",
		type: "mime_type",
		reference: mimeType,
		async: false,
		expects: /* @__PURE__ */ _joinExpects(requirement.map((option) => `"${option}"`), "|"),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.includes(dataset.value.type)) _addIssue(this, "MIME type", dataset, config$1, { received: `"${dataset.value.type}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minBytes/minBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function minBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_bytes",
		reference: minBytes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 < this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minCodePoints/minCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function minCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_code_points",
		reference: minCodePoints,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minEntries/minEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function minEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_entries",
		reference: minEntries,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count < this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minGraphemes/minGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function minGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_graphemes",
		reference: minGraphemes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minLength/minLength.ts
/* @__NO_SIDE_EFFECTS__ */
function minLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_length",
		reference: minLength,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length < this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minSize/minSize.ts
/* @__NO_SIDE_EFFECTS__ */
function minSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_size",
		reference: minSize,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size < this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minValue/minValue.ts
/* @__NO_SIDE_EFFECTS__ */
function minValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_value",
		reference: minValue,
		async: false,
		expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minWords/minWords.ts
/* @__NO_SIDE_EFFECTS__ */
function minWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "min_words",
		reference: minWords,
		async: false,
		expects: `>=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count < this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/multipleOf/multipleOf.ts
/* @__NO_SIDE_EFFECTS__ */
function multipleOf(requirement, message$1) {
	return {
		kind: "validation",
		type: "multiple_of",
		reference: multipleOf,
		async: false,
		expects: `%${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value % this.requirement != 0) _addIssue(this, "multiple", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nanoid/nanoid.ts
/* @__NO_SIDE_EFFECTS__ */
function nanoid(message$1) {
	return {
		kind: "validation",
		type: "nanoid",
		reference: nanoid,
		async: false,
		expects: null,
		requirement: NANO_ID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Nano ID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonEmpty/nonEmpty.ts
/* @__NO_SIDE_EFFECTS__ */
function nonEmpty(message$1) {
	return {
		kind: "validation",
		type: "non_empty",
		reference: nonEmpty,
		async: false,
		expects: "!0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonTrimmed/nonTrimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function nonTrimmed(message$1) {
	return {
		kind: "validation",
		type: "non_trimmed",
		reference: nonTrimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value === dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/normalize/normalize.ts
/* @__NO_SIDE_EFFECTS__ */
function normalize(form) {
	return {
		kind: "transformation",
		type: "normalize",
		reference: normalize,
		async: false,
		form,
		"~run"(dataset) {
			dataset.value = dataset.value.normalize(this.form);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notBytes/notBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function notBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_bytes",
		reference: notBytes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 === this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notCodePoints/notCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function notCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_code_points",
		reference: notCodePoints,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notEntries/notEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function notEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_entries",
		reference: notEntries,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count === this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notGraphemes/notGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function notGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_graphemes",
		reference: notGraphemes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notLength/notLength.ts
/* @__NO_SIDE_EFFECTS__ */
function notLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_length",
		reference: notLength,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notSize/notSize.ts
/* @__NO_SIDE_EFFECTS__ */
function notSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_size",
		reference: notSize,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size === this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValue/notValue.ts
/* @__NO_SIDE_EFFECTS__ */
function notValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_value",
		reference: notValue,
		async: false,
		expects: requirement instanceof Date ? `!${requirement.toJSON()}` : `!${/* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && /* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValues/notValues.ts
/* @__NO_SIDE_EFFECTS__ */
function notValues(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_values",
		reference: notValues,
		async: false,
		expects: `!${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notWords/notWords.ts
/* @__NO_SIDE_EFFECTS__ */
function notWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "not_words",
		reference: notWords,
		async: false,
		expects: `!${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count === this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/octal/octal.ts
/* @__NO_SIDE_EFFECTS__ */
function octal(message$1) {
	return {
		kind: "validation",
		type: "octal",
		reference: octal,
		async: false,
		expects: null,
		requirement: OCTAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "octal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseBoolean/parseBoolean.ts
const TRUTHY = (/* unused pure expression or super */ null && ([
	true,
	1,
	"true",
	"1",
	"yes",
	"y",
	"on",
	"enabled"
]));
const FALSY = (/* unused pure expression or super */ null && ([
	false,
	0,
	"false",
	"0",
	"no",
	"n",
	"off",
	"disabled"
]));
/* @__NO_SIDE_EFFECTS__ */
function parseBoolean(config$1, message$1) {
	const normalize$1 = (v) => typeof v === "string" ? v.toLowerCase() : v;
	const truthyRaw = config$1?.truthy ?? TRUTHY;
	const falsyRaw = config$1?.falsy ?? FALSY;
	const truthy = config$1?.truthy ? config$1.truthy.map(normalize$1) : TRUTHY;
	const falsy = config$1?.falsy ? config$1.falsy.map(normalize$1) : FALSY;
	return {
		kind: "transformation",
		type: "parse_boolean",
		reference: parseBoolean,
		expects: /* @__PURE__ */ _joinExpects([...truthyRaw, ...falsyRaw].map(_stringify), "|"),
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			const input = normalize$1(dataset.value);
			if (truthy.includes(input)) dataset.value = true;
			else if (falsy.includes(input)) dataset.value = false;
			else {
				_addIssue(this, "boolean", dataset, config$2);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseJson/parseJson.ts
/* @__NO_SIDE_EFFECTS__ */
function parseJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "parse_json",
		reference: parseJson,
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				dataset.value = JSON.parse(dataset.value, this.config?.reviver);
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/utils/_isPartiallyTyped/_isPartiallyTyped.ts
/**
* Checks if a dataset is partially typed.
*
* @param dataset The dataset to check.
* @param paths The paths to check.
*
* @returns Whether it is partially typed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isPartiallyTyped(dataset, paths) {
	if (dataset.issues) for (const path of paths) for (const issue of dataset.issues) {
		let typed = false;
		const bound = Math.min(path.length, issue.path?.length ?? 0);
		for (let index = 0; index < bound; index++) if (path[index] !== issue.path[index].key && (path[index] !== "$" || issue.path[index].type !== "array")) {
			typed = true;
			break;
		}
		if (!typed) return false;
	}
	return true;
}

//#endregion
//#region src/actions/partialCheck/partialCheck.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheck(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheck,
		async: false,
		expects: null,
		paths,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/partialCheckAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheckAsync(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheckAsync,
		async: true,
		expects: null,
		paths,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheck.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheck(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheck,
		async: false,
		expects: null,
		"~run"(dataset, config$1) {
			action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheckAsync.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheckAsync(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheckAsync,
		async: true,
		expects: null,
		async "~run"(dataset, config$1) {
			await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransform.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransform(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransform,
		async: false,
		"~run"(dataset, config$1) {
			const output = action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransformAsync.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransformAsync(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransformAsync,
		async: true,
		async "~run"(dataset, config$1) {
			const output = await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/readonly/readonly.ts
/* @__NO_SIDE_EFFECTS__ */
function readonly() {
	return {
		kind: "transformation",
		type: "readonly",
		reference: readonly,
		async: false,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/reduceItems/reduceItems.ts
/* @__NO_SIDE_EFFECTS__ */
function reduceItems(operation, initial) {
	return {
		kind: "transformation",
		type: "reduce_items",
		reference: reduceItems,
		async: false,
		operation,
		initial,
		"~run"(dataset) {
			dataset.value = dataset.value.reduce(this.operation, this.initial);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/regex/regex.ts
/* @__NO_SIDE_EFFECTS__ */
function regex(requirement, message$1) {
	return {
		kind: "validation",
		type: "regex",
		reference: regex,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returns.ts
/* @__NO_SIDE_EFFECTS__ */
function returns(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returns,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const returnsDataset = this.schema["~run"]({ value: func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returnsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function returnsAsync(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returnsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args_) => {
				const returnsDataset = await this.schema["~run"]({ value: await func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rfcEmail/rfcEmail.ts
/* @__NO_SIDE_EFFECTS__ */
function rfcEmail(message$1) {
	return {
		kind: "validation",
		type: "rfc_email",
		reference: rfcEmail,
		expects: null,
		async: false,
		requirement: RFC_EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/safeInteger/safeInteger.ts
/* @__NO_SIDE_EFFECTS__ */
function safeInteger(message$1) {
	return {
		kind: "validation",
		type: "safe_integer",
		reference: safeInteger,
		async: false,
		expects: null,
		requirement: Number.isSafeInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "safe integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/size/size.ts
/* @__NO_SIDE_EFFECTS__ */
function size(requirement, message$1) {
	return {
		kind: "validation",
		type: "size",
		reference: size,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size !== this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/slug/slug.ts
/* @__NO_SIDE_EFFECTS__ */
function slug(message$1) {
	return {
		kind: "validation",
		type: "slug",
		reference: slug,
		async: false,
		expects: null,
		requirement: SLUG_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "slug", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/someItem/someItem.ts
/* @__NO_SIDE_EFFECTS__ */
function someItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "some_item",
		reference: someItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.some(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/sortItems/sortItems.ts
/* @__NO_SIDE_EFFECTS__ */
function sortItems(operation) {
	return {
		kind: "transformation",
		type: "sort_items",
		reference: sortItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.sort(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/startsWith/startsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function startsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "starts_with",
		reference: startsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.startsWith(this.requirement)) _addIssue(this, "start", dataset, config$1, { received: `"${dataset.value.slice(0, this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/stringifyJson/stringifyJson.ts
/* @__NO_SIDE_EFFECTS__ */
function stringifyJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "stringify_json",
		reference: stringifyJson,
		message: message$1,
		config: config$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				const output = JSON.stringify(dataset.value, this.config?.replacer, this.config?.space);
				if (output === void 0) {
					_addIssue(this, "JSON", dataset, config$2);
					dataset.typed = false;
				} else dataset.value = output;
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/title/title.ts
/**
* Creates a title metadata action.
*
* @param title_ The title text.
*
* @returns A title action.
*/
/* @__NO_SIDE_EFFECTS__ */
function title(title_) {
	return {
		kind: "metadata",
		type: "title",
		reference: title,
		title: title_
	};
}

//#endregion
//#region src/actions/toBigint/toBigint.ts
/* @__NO_SIDE_EFFECTS__ */
function toBigint(message$1) {
	return {
		kind: "transformation",
		type: "to_bigint",
		reference: toBigint,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = BigInt(dataset.value);
			} catch {
				_addIssue(this, "bigint", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toBoolean/toBoolean.ts
/**
* Creates a to boolean transformation action.
*
* @returns A to boolean action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toBoolean() {
	return {
		kind: "transformation",
		type: "to_boolean",
		reference: toBoolean,
		async: false,
		"~run"(dataset) {
			dataset.value = Boolean(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toCamelCase/toCamelCase.ts
/**
* Creates a to camel case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2Name`).
*
* @returns A to camel case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toCamelCase() {
	return {
		kind: "transformation",
		type: "to_camel_case",
		reference: toCamelCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", false, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toDate/toDate.ts
/* @__NO_SIDE_EFFECTS__ */
function toDate(message$1) {
	return {
		kind: "transformation",
		type: "to_date",
		reference: toDate,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = new Date(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "date", dataset, config$1, { received: "\"Invalid Date\"" });
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "date", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toKebabCase/toKebabCase.ts
/**
* Creates a to kebab case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse-url-value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2-name`).
*
* @returns A to kebab case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toKebabCase() {
	return {
		kind: "transformation",
		type: "to_kebab_case",
		reference: toKebabCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "-", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toLowerCase/toLowerCase.ts
/**
* Creates a to lower case transformation action.
*
* @returns A to lower case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toLowerCase() {
	return {
		kind: "transformation",
		type: "to_lower_case",
		reference: toLowerCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toLowerCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMaxValue/toMaxValue.ts
/**
* Creates a to max value transformation action.
*
* @param requirement The maximum value.
*
* @returns A to max value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMaxValue(requirement) {
	return {
		kind: "transformation",
		type: "to_max_value",
		reference: toMaxValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value > this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMinValue/toMinValue.ts
/**
* Creates a to min value transformation action.
*
* @param requirement The minimum value.
*
* @returns A to min value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMinValue(requirement) {
	return {
		kind: "transformation",
		type: "to_min_value",
		reference: toMinValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value < this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toNumber/toNumber.ts
/* @__NO_SIDE_EFFECTS__ */
function toNumber(message$1) {
	return {
		kind: "transformation",
		type: "to_number",
		reference: toNumber,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = Number(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "number", dataset, config$1);
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "number", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toPascalCase/toPascalCase.ts
/**
* Creates a to pascal case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `ParseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `Item2Name`).
*
* @returns A to pascal case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toPascalCase() {
	return {
		kind: "transformation",
		type: "to_pascal_case",
		reference: toPascalCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", true, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toSnakeCase/toSnakeCase.ts
/**
* Creates a to snake case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse_url_value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2_name`).
*
* @returns A to snake case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toSnakeCase() {
	return {
		kind: "transformation",
		type: "to_snake_case",
		reference: toSnakeCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "_", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toString/toString.ts
/* @__NO_SIDE_EFFECTS__ */
function toString(message$1) {
	return {
		kind: "transformation",
		type: "to_string",
		reference: toString,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = String(dataset.value);
			} catch {
				_addIssue(this, "string", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toUpperCase/toUpperCase.ts
/**
* Creates a to upper case transformation action.
*
* @returns A to upper case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toUpperCase() {
	return {
		kind: "transformation",
		type: "to_upper_case",
		reference: toUpperCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toUpperCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transform.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transform(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transformAsync.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transformAsync(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transformAsync,
		async: true,
		operation,
		async "~run"(dataset) {
			dataset.value = await this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trim/trim.ts
/**
* Creates a trim transformation action.
*
* @returns A trim action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trim() {
	return {
		kind: "transformation",
		type: "trim",
		reference: trim,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trim();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimEnd/trimEnd.ts
/**
* Creates a trim end transformation action.
*
* @returns A trim end action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimEnd() {
	return {
		kind: "transformation",
		type: "trim_end",
		reference: trimEnd,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimEnd();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimmed/trimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function trimmed(message$1) {
	return {
		kind: "validation",
		type: "trimmed",
		reference: trimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value !== dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimStart/trimStart.ts
/**
* Creates a trim start transformation action.
*
* @returns A trim start action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimStart() {
	return {
		kind: "transformation",
		type: "trim_start",
		reference: trimStart,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimStart();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ulid/ulid.ts
/* @__NO_SIDE_EFFECTS__ */
function ulid(message$1) {
	return {
		kind: "validation",
		type: "ulid",
		reference: ulid,
		async: false,
		expects: null,
		requirement: ULID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ULID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/url/url.ts
/* @__NO_SIDE_EFFECTS__ */
function url(message$1) {
	return {
		kind: "validation",
		type: "url",
		reference: url,
		async: false,
		expects: null,
		requirement(input) {
			try {
				if (URL.canParse) return URL.canParse(input);
				new URL(input);
				return true;
			} catch {
				return false;
			}
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "URL", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/uuid/uuid.ts
/* @__NO_SIDE_EFFECTS__ */
function uuid(message$1) {
	return {
		kind: "validation",
		type: "uuid",
		reference: uuid,
		async: false,
		expects: null,
		requirement: UUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "UUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/value/value.ts
/* @__NO_SIDE_EFFECTS__ */
function value(requirement, message$1) {
	return {
		kind: "validation",
		type: "value",
		reference: value,
		async: false,
		expects: requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !/* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/values/values.ts
/* @__NO_SIDE_EFFECTS__ */
function values(requirement, message$1) {
	return {
		kind: "validation",
		type: "values",
		reference: values,
		async: false,
		expects: `${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/words/words.ts
/* @__NO_SIDE_EFFECTS__ */
function words(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "words",
		reference: words,
		async: false,
		expects: `${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count !== this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/const.ts
const ABORT_EARLY_CONFIG = { abortEarly: true };

//#endregion
//#region src/methods/assert/assert.ts
/**
* Checks if the input matches the schema. As this is an assertion function, it
* can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*/
function assert(schema, input) {
	const issues = schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
	if (issues) throw new ValiError(issues);
}

//#endregion
//#region src/methods/cache/_LruCache.ts
/**
* Efficient LRU cache using Map iteration order.
*/
var _LruCache = class {
	constructor(config$1) {
		this.refCount = 0;
		this.maxSize = config$1?.maxSize ?? 1e3;
		this.maxAge = config$1?.maxAge ?? Infinity;
		this.hasMaxAge = isFinite(this.maxAge);
	}
	/**
	* Stringifies an unknown input to a cache key component.
	*
	* @param input The unknown input.
	*
	* @returns A cache key component.
	*/
	stringify(input) {
		const type = typeof input;
		if (type === "string") return JSON.stringify(input);
		if (type === "number" || type === "boolean") return `${input}`;
		if (type === "bigint") return `${input}n`;
		if (type === "object" || type === "function") {
			if (input) {
				this.refIds ?? (this.refIds = /* @__PURE__ */ new WeakMap());
				let id = this.refIds.get(input);
				if (!id) {
					id = ++this.refCount;
					this.refIds.set(input, id);
				}
				return `#${id}`;
			}
			return "null";
		}
		return type;
	}
	/**
	* Creates a cache key from input and config.
	*
	* @param input The input value.
	* @param config The parse configuration.
	*
	* @returns The cache key.
	*/
	key(input, config$1 = {}) {
		return `${this.stringify(input)}|${this.stringify(config$1.lang)}|${this.stringify(config$1.message)}|${this.stringify(config$1.abortEarly)}|${this.stringify(config$1.abortPipeEarly)}`;
	}
	/**
	* Gets a value from the cache by key.
	*
	* @param key The cache key.
	*
	* @returns The cached value.
	*/
	get(key) {
		if (!this.store) return void 0;
		const entry = this.store.get(key);
		if (!entry) return void 0;
		if (this.hasMaxAge && Date.now() - entry[1] > this.maxAge) {
			this.store.delete(key);
			return;
		}
		this.store.delete(key);
		this.store.set(key, entry);
		return entry[0];
	}
	/**
	* Sets a value in the cache by key.
	*
	* @param key The cache key.
	* @param value The cached value.
	*/
	set(key, value$1) {
		this.store ?? (this.store = /* @__PURE__ */ new Map());
		this.store.delete(key);
		const timestamp = this.hasMaxAge ? Date.now() : 0;
		this.store.set(key, [value$1, timestamp]);
		if (this.store.size > this.maxSize) this.store.delete(this.store.keys().next().value);
	}
	/**
	* Clears all entries from the cache.
	*/
	clear() {
		this.store?.clear();
	}
};

//#endregion
//#region src/methods/cache/cache.ts
/* @__NO_SIDE_EFFECTS__ */
function cache(schema, config$1) {
	return _standardSchema({
		...schema,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		"~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			let outputDataset = this.cache.get(key);
			if (!outputDataset) this.cache.set(key, outputDataset = schema["~run"](dataset, runConfig));
			return /* @__PURE__ */ _cloneDataset(outputDataset);
		}
	});
}

//#endregion
//#region src/methods/cache/cacheAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function cacheAsync(schema, config$1) {
	let activeRuns;
	return _standardSchema({
		...schema,
		async: true,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		async "~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			const cached = this.cache.get(key);
			if (cached) return /* @__PURE__ */ _cloneDataset(cached);
			let promise$1 = activeRuns?.get(key);
			if (!promise$1) {
				activeRuns ?? (activeRuns = /* @__PURE__ */ new Map());
				promise$1 = Promise.resolve(schema["~run"](dataset, runConfig));
				activeRuns.set(key, promise$1);
			}
			try {
				const outputDataset = await promise$1;
				this.cache.set(key, outputDataset);
				return /* @__PURE__ */ _cloneDataset(outputDataset);
			} finally {
				activeRuns?.delete(key);
			}
		}
	});
}

//#endregion
//#region src/methods/config/config.ts
/**
* Changes the local configuration of a schema.
*
* @param schema The schema to configure.
* @param config The parse configuration.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function config(schema, config$1) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config_) {
			return schema["~run"](dataset, {
				...config_,
				...config$1
			});
		}
	});
}

//#endregion
//#region src/methods/getFallback/getFallback.ts
/**
* Returns the fallback value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The output dataset if available.
* @param config The config if available.
*
* @returns The fallback value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallback(schema, dataset, config$1) {
	return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}

//#endregion
//#region src/methods/fallback/fallback.ts
/**
* Returns a fallback value as output if the input does not match the schema.
*
* @param schema The schema to catch.
* @param fallback The fallback value.
*
* @returns The passed schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function fallback(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		"~run"(dataset, config$1) {
			const outputDataset = schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/fallback/fallbackAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function fallbackAsync(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		async: true,
		async "~run"(dataset, config$1) {
			const outputDataset = await schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: await /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/flatten/flatten.ts
/* @__NO_SIDE_EFFECTS__ */
function flatten(issues) {
	const flatErrors = {};
	for (const issue of issues) if (issue.path) {
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath !== null) {
			if (!flatErrors.nested) flatErrors.nested = {};
			if (Object.prototype.hasOwnProperty.call(flatErrors.nested, dotPath)) flatErrors.nested[dotPath].push(issue.message);
			else flatErrors.nested[dotPath] = [issue.message];
		} else if (flatErrors.other) flatErrors.other.push(issue.message);
		else flatErrors.other = [issue.message];
	} else if (flatErrors.root) flatErrors.root.push(issue.message);
	else flatErrors.root = [issue.message];
	return flatErrors;
}

//#endregion
//#region src/methods/forward/forward.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forward(action, path) {
	return {
		...action,
		"~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/forward/forwardAsync.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forwardAsync(action, path) {
	return {
		...action,
		async: true,
		async "~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = await action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/getDefault/getDefault.ts
/**
* Returns the default value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The input dataset if available.
* @param config The config if available.
*
* @returns The default value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefault(schema, dataset, config$1) {
	return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}

//#endregion
//#region src/methods/getDefaults/getDefaults.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefaults(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getDefaults(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getDefaults);
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDefaults/getDefaultsAsync.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getDefaultsAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getDefaultsAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getDefaultsAsync));
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDescription/getDescription.ts
/**
* Returns the description of the schema.
*
* If multiple descriptions are defined, the last one of the highest level is
* returned. If no description is defined, `undefined` is returned.
*
* @param schema The schema to get the description from.
*
* @returns The description, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getDescription(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "description");
}

//#endregion
//#region src/methods/getExamples/getExamples.ts
/**
* Returns the examples of a schema.
*
* If multiple examples are defined, it concatenates them using depth-first
* search. If no examples are defined, an empty array is returned.
*
* @param schema The schema to get the examples from.
*
* @returns The examples, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getExamples(schema) {
	const examples$1 = [];
	function depthFirstCollect(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstCollect(item);
			else if (item.kind === "metadata" && item.type === "examples") for (const example of item.examples) examples$1.push(example);
		}
	}
	depthFirstCollect(schema);
	return examples$1;
}

//#endregion
//#region src/methods/getFallbacks/getFallbacks.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallbacks(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getFallbacks(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getFallbacks);
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getFallbacks/getFallbacksAsync.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getFallbacksAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getFallbacksAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getFallbacksAsync));
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getMetadata/getMetadata.ts
/**
* Returns the metadata of a schema.
*
* If multiple metadata are defined, it shallowly merges them using depth-first
* search. If no metadata is defined, an empty object is returned.
*
* @param schema Schema to get the metadata from.
*
* @returns The metadata, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getMetadata(schema) {
	const result = {};
	function depthFirstMerge(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstMerge(item);
			else if (item.kind === "metadata" && item.type === "metadata") Object.assign(result, item.metadata);
		}
	}
	depthFirstMerge(schema);
	return result;
}

//#endregion
//#region src/methods/getTitle/getTitle.ts
/**
* Returns the title of the schema.
*
* If multiple titles are defined, the last one of the highest level is
* returned. If no title is defined, `undefined` is returned.
*
* @param schema The schema to get the title from.
*
* @returns The title, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getTitle(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "title");
}

//#endregion
//#region src/methods/is/is.ts
/**
* Checks if the input matches the schema. By using a type predicate, this
* function can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*
* @returns Whether the input matches the schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function is(schema, input) {
	return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}

//#endregion
//#region src/schemas/any/any.ts
/**
* Creates an any schema.
*
* Hint: This schema function exists only for completeness and is not
* recommended in practice. Instead, `unknown` should be used to accept
* unknown data.
*
* @returns An any schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function any() {
	return _standardSchema({
		kind: "schema",
		type: "any",
		reference: any,
		expects: "any",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/array.ts
/* @__NO_SIDE_EFFECTS__ */
function array(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: array,
		expects: "Array",
		async: false,
		item,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/arrayAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function arrayAsync(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: arrayAsync,
		expects: "Array",
		async: true,
		item,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(input.map((value$1) => this.item["~run"]({ value: value$1 }, config$1)));
				for (let key = 0; key < itemDatasets.length; key++) {
					const itemDataset = itemDatasets[key];
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: input[key]
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/bigint/bigint.ts
/* @__NO_SIDE_EFFECTS__ */
function bigint(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "bigint",
		reference: bigint,
		expects: "bigint",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "bigint") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/blob/blob.ts
/* @__NO_SIDE_EFFECTS__ */
function blob(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "blob",
		reference: blob,
		expects: "Blob",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Blob) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/boolean/boolean.ts
/* @__NO_SIDE_EFFECTS__ */
function boolean(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "boolean",
		reference: boolean,
		expects: "boolean",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "boolean") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/custom.ts
/* @__NO_SIDE_EFFECTS__ */
function custom(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: custom,
		expects: "unknown",
		async: false,
		check: check$1,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/customAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function customAsync(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: customAsync,
		expects: "unknown",
		async: true,
		check: check$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (await this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/date/date.ts
/* @__NO_SIDE_EFFECTS__ */
function date(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "date",
		reference: date,
		expects: "Date",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Date) if (!isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1, { received: "\"Invalid Date\"" });
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/enum/enum.ts
/* @__NO_SIDE_EFFECTS__ */
function enum_(enum__, message$1) {
	const options = [];
	for (const key in enum__) if (`${+key}` !== key || typeof enum__[key] !== "string" || !Object.is(enum__[enum__[key]], +key)) options.push(enum__[key]);
	return _standardSchema({
		kind: "schema",
		type: "enum",
		reference: enum_,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		enum: enum__,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptional,
		expects: wrapped.expects,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptionalAsync,
		expects: wrapped.expects,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/file/file.ts
/* @__NO_SIDE_EFFECTS__ */
function file(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "file",
		reference: file,
		expects: "File",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof File) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/function/function.ts
/* @__NO_SIDE_EFFECTS__ */
function function_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "function",
		reference: function_,
		expects: "Function",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "function") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/instance/instance.ts
/* @__NO_SIDE_EFFECTS__ */
function instance(class_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "instance",
		reference: instance,
		expects: class_.name,
		async: false,
		class: class_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof this.class) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/utils/_merge/_merge.ts
/**
* Merges two values into one single output.
*
* @param value1 First value.
* @param value2 Second value.
*
* @returns The merge dataset.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _merge(value1, value2) {
	if (typeof value1 === typeof value2) {
		if (/* @__PURE__ */ _isSameValueZero(value1, value2) || value1 instanceof Date && value2 instanceof Date && /* @__PURE__ */ _isSameValueZero(+value1, +value2)) return { value: value1 };
		if (value1 && value2 && value1.constructor === Object && value2.constructor === Object) {
			const nextValue = {
				...value1,
				...value2
			};
			for (const key in value2) if (Object.prototype.hasOwnProperty.call(value1, key) && Object.prototype.hasOwnProperty.call(value2, key)) {
				const dataset = /* @__PURE__ */ _merge(value1[key], value2[key]);
				if (dataset.issue) return dataset;
				nextValue[key] = dataset.value;
			}
			return { value: nextValue };
		}
		if (Array.isArray(value1) && Array.isArray(value2)) {
			if (value1.length === value2.length) {
				const nextValue = [...value1];
				for (let index = 0; index < value1.length; index++) {
					const dataset = /* @__PURE__ */ _merge(value1[index], value2[index]);
					if (dataset.issue) return dataset;
					nextValue[index] = dataset.value;
				}
				return { value: nextValue };
			}
		}
	}
	return { issue: true };
}

//#endregion
//#region src/schemas/intersect/intersect.ts
/* @__NO_SIDE_EFFECTS__ */
function intersect(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersect,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				for (const schema of this.options) {
					const optionDataset = schema["~run"]({ value: input }, config$1);
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/intersectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function intersectAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersectAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				const optionDatasets = await Promise.all(this.options.map((schema) => schema["~run"]({ value: input }, config$1)));
				for (const optionDataset of optionDatasets) {
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazy.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazy(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazy,
		expects: "unknown",
		async: false,
		getter,
		"~run"(dataset, config$1) {
			return this.getter(dataset.value)["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazyAsync.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazyAsync(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazyAsync,
		expects: "unknown",
		async: true,
		getter,
		async "~run"(dataset, config$1) {
			return (await this.getter(dataset.value))["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/literal/literal.ts
/* @__NO_SIDE_EFFECTS__ */
function literal(literal_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "literal",
		reference: literal,
		expects: /* @__PURE__ */ _stringify(literal_),
		async: false,
		literal: literal_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObject.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/map.ts
/* @__NO_SIDE_EFFECTS__ */
function map(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: map,
		expects: "Map",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				for (const [inputKey, inputValue] of input) {
					const keyDataset = this.key["~run"]({ value: inputKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/mapAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function mapAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: mapAsync,
		expects: "Map",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				const datasets = await Promise.all([...input].map(([inputKey, inputValue]) => Promise.all([
					inputKey,
					inputValue,
					this.key["~run"]({ value: inputKey }, config$1),
					this.value["~run"]({ value: inputValue }, config$1)
				])));
				for (const [inputKey, inputValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nan/nan.ts
/* @__NO_SIDE_EFFECTS__ */
function nan(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "nan",
		reference: nan,
		expects: "NaN",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (Number.isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/never/never.ts
/* @__NO_SIDE_EFFECTS__ */
function never(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "never",
		reference: never,
		expects: "never",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			_addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullable(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullable,
		expects: "!null",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullableAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullableAsync,
		expects: "!null",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullish(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullish,
		expects: "(!null & !undefined)",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullishAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullishAsync,
		expects: "(!null & !undefined)",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptional(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptional,
		expects: "!undefined",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptionalAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptionalAsync,
		expects: "!undefined",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/null/null.ts
/* @__NO_SIDE_EFFECTS__ */
function null_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "null",
		reference: null_,
		expects: "null",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === null) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nullable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullable,
		expects: `(${wrapped.expects} | null)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullableAsync,
		expects: `(${wrapped.expects} | null)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nullish(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullish,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullishAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullishAsync,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/number/number.ts
/* @__NO_SIDE_EFFECTS__ */
function number(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "number",
		reference: number,
		expects: "number",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/object.ts
/* @__NO_SIDE_EFFECTS__ */
function object(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: object,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/objectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: objectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRest(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRest,
		expects: "Object",
		async: false,
		entries: entries$1,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) {
						const valueDataset = this.rest["~run"]({ value: input[key] }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: input[key]
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRestAsync(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRestAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				})), Promise.all(Object.entries(input).filter(([key]) => /* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)).map(async ([key, value$1]) => [
					key,
					value$1,
					await this.rest["~run"]({ value: value$1 }, config$1)
				]))]);
				for (const [key, value$1, valueSchema, valueDataset] of normalDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, valueDataset] of restDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/optional/optional.ts
/* @__NO_SIDE_EFFECTS__ */
function optional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optional,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/optional/optionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function optionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optionalAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/picklist/picklist.ts
/* @__NO_SIDE_EFFECTS__ */
function picklist(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "picklist",
		reference: picklist,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/promise/promise.ts
/* @__NO_SIDE_EFFECTS__ */
function promise(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "promise",
		reference: promise,
		expects: "Promise",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Promise) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/record.ts
/* @__NO_SIDE_EFFECTS__ */
function record(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: record,
		expects: "Object",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
					const entryValue = input[entryKey];
					const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/recordAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function recordAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: recordAsync,
		expects: "Object",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const datasets = await Promise.all(Object.entries(input).filter(([key$1]) => /* @__PURE__ */ _isValidObjectKey(input, key$1)).map(([entryKey, entryValue]) => Promise.all([
					entryKey,
					entryValue,
					this.key["~run"]({ value: entryKey }, config$1),
					this.value["~run"]({ value: entryValue }, config$1)
				])));
				for (const [entryKey, entryValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/set.ts
/* @__NO_SIDE_EFFECTS__ */
function set(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: set,
		expects: "Set",
		async: false,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				for (const inputValue of input) {
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/setAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function setAsync(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: setAsync,
		expects: "Set",
		async: true,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				const valueDatasets = await Promise.all([...input].map(async (inputValue) => [inputValue, await this.value["~run"]({ value: inputValue }, config$1)]));
				for (const [inputValue, valueDataset] of valueDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObject.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/string/string.ts
/* @__NO_SIDE_EFFECTS__ */
function string(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "string",
		reference: string,
		expects: "string",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "string") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/symbol/symbol.ts
/* @__NO_SIDE_EFFECTS__ */
function symbol(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "symbol",
		reference: symbol,
		expects: "symbol",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "symbol") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tuple.ts
/* @__NO_SIDE_EFFECTS__ */
function tuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRest(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRest,
		expects: "Array",
		async: false,
		items,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.rest["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRestAsync(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRestAsync,
		expects: "Array",
		async: true,
		items,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				})), Promise.all(input.slice(this.items.length).map(async (value$1, key) => {
					return [
						key + this.items.length,
						value$1,
						await this.rest["~run"]({ value: value$1 }, config$1)
					];
				}))]);
				for (const [key, value$1, itemDataset] of normalDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, itemDataset] of restDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefined/undefined.ts
/* @__NO_SIDE_EFFECTS__ */
function undefined_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "undefined",
		reference: undefined_,
		expects: "undefined",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedable.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedable,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedableAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/union/utils/_subIssues/_subIssues.ts
/**
* Returns the sub issues of the provided datasets for the union issue.
*
* @param datasets The datasets.
*
* @returns The sub issues.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _subIssues(datasets) {
	let issues;
	if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
	else issues = dataset.issues;
	return issues;
}

//#endregion
//#region src/schemas/union/union.ts
/* @__NO_SIDE_EFFECTS__ */
function union(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: union,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/union/unionAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function unionAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: unionAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = await schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/unknown/unknown.ts
/**
* Creates a unknown schema.
*
* @returns A unknown schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unknown() {
	return _standardSchema({
		kind: "schema",
		type: "unknown",
		reference: unknown,
		expects: "unknown",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variant.ts
/* @__NO_SIDE_EFFECTS__ */
function variant(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variant,
		expects: "Object",
		async: false,
		key,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variantAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function variantAsync(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variantAsync,
		expects: "Object",
		async: true,
		key,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = async (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") await parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? (await discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG)).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = await schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				await parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/void/void.ts
/* @__NO_SIDE_EFFECTS__ */
function void_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "void",
		reference: void_,
		expects: "void",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/keyof/keyof.ts
/* @__NO_SIDE_EFFECTS__ */
function keyof(schema, message$1) {
	return /* @__PURE__ */ picklist(Object.keys(schema.entries), message$1);
}

//#endregion
//#region src/methods/message/message.ts
/**
* Changes the local message configuration of a schema.
*
* @param schema The schema to configure.
* @param message_ The error message.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function message(schema, message_) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config$1) {
			return schema["~run"](dataset, {
				...config$1,
				message: message_
			});
		}
	});
}

//#endregion
//#region src/methods/omit/omit.ts
/**
* Creates a modified copy of an object schema that does not contain the
* selected entries.
*
* @param schema The schema to omit from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function omit(schema, keys) {
	const entries$1 = { ...schema.entries };
	for (const key of keys) delete entries$1[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/parse/parse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
function parse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parse/parseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
async function parseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parser/parser.ts
/* @__NO_SIDE_EFFECTS__ */
function parser(schema, config$1) {
	const func = (input) => parse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/parser/parserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function parserAsync(schema, config$1) {
	const func = (input) => parseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/partial/partial.ts
/* @__NO_SIDE_EFFECTS__ */
function partial(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optional(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/partial/partialAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialAsync(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optionalAsync(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pick/pick.ts
/**
* Creates a modified copy of an object schema that contains only the selected
* entries.
*
* @param schema The schema to pick from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function pick(schema, keys) {
	const entries$1 = {};
	for (const key of keys) entries$1[key] = schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pipe/pipe.ts
/* @__NO_SIDE_EFFECTS__ */
function pipe(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		"~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/pipe/pipeAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function pipeAsync(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		async: true,
		async "~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = await item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/required/required.ts
/* @__NO_SIDE_EFFECTS__ */
function required(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptional(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/required/requiredAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function requiredAsync(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptionalAsync(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/safeParse/safeParse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
function safeParse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParse/safeParseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
async function safeParseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParser/safeParser.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParser(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/safeParser/safeParserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParserAsync(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/summarize/summarize.ts
/**
* Summarize the error messages of issues in a pretty-printable multi-line string.
*
* @param issues The list of issues.
*
* @returns A summary of the issues.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function summarize(issues) {
	let summary = "";
	for (const issue of issues) {
		if (summary) summary += "\n";
		summary += `× ${issue.message}`;
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath) summary += `\n  → at ${dotPath}`;
	}
	return summary;
}

//#endregion
//#region src/methods/unwrap/unwrap.ts
/**
* Unwraps the wrapped schema.
*
* @param schema The schema to be unwrapped.
*
* @returns The unwrapped schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unwrap(schema) {
	return schema.wrapped;
}

//#endregion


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

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Fy: () => (/* reexport */ errors/* ClaimcheckError */.Fy),
  Fp: () => (/* reexport */ digest/* artifactDigest */.F),
  xw: () => (/* reexport */ endTurn),
  eb: () => (/* reexport */ fetchEvidence),
  t1: () => (/* reexport */ lib_project/* findProject */.t1),
  Rj: () => (/* reexport */ fingerprint),
  S4: () => (/* reexport */ judge),
  iL: () => (/* reexport */ local_runner/* localRunner */.i),
  U8: () => (/* reexport */ lib_project/* openProject */.U8),
  vf: () => (/* reexport */ read/* parseEvidence */.v),
  et: () => (/* reexport */ plan),
  a2: () => (/* reexport */ pushEvidence),
  M: () => (/* reexport */ read/* readEvidenceFile */.M),
  z8: () => (/* reexport */ report),
  MT: () => (/* reexport */ startTurn),
  h5: () => (/* reexport */ status_status),
  MX: () => (/* reexport */ verify)
});

// EXTERNAL MODULE: ./lib/errors.ts
var errors = __nccwpck_require__(8115);
// EXTERNAL MODULE: ./lib/project.ts
var lib_project = __nccwpck_require__(7851);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
// EXTERNAL MODULE: ./lib/json.ts
var json = __nccwpck_require__(2430);
// EXTERNAL MODULE: ./lib/limits.ts
var limits = __nccwpck_require__(8248);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./lib/git/objects.ts
var git_objects = __nccwpck_require__(4853);
// EXTERNAL MODULE: ./lib/git/paths.ts + 1 modules
var git_paths = __nccwpck_require__(9050);
// EXTERNAL MODULE: ./lib/git/repository.ts
var repository = __nccwpck_require__(1853);
// EXTERNAL MODULE: ./lib/fingerprint/disk.ts
var disk = __nccwpck_require__(492);
// EXTERNAL MODULE: ./lib/git/git.ts
var git_git = __nccwpck_require__(3593);
;// CONCATENATED MODULE: ./lib/fingerprint/read-disk.ts


/** Settings under which git looks at the disk as closely as it can, and writes nothing while it does. */
const LOOK_CLOSELY = [
    'core.trustctime=true',
    'core.checkStat=default',
    'core.ignoreStat=false',
    'core.untrackedCache=false',
    'core.safecrlf=false',
    // The LFS filter stores each file that it cleans. lfs.ts works out its answer instead.
    'filter.lfs.process=',
    'filter.lfs.clean=',
    'filter.lfs.required=false',
];
/** Git only warns of what it cannot read, and then gives an answer that leaves it out. */
const UNREADABLE = /unable to access|could not open directory|Permission denied/;
/**
 * Rules that `git add` goes without too: a .gitignore or .gitattributes that is a link, and the user's own
 * files, which a sandbox or `sudo` can put out of reach. Only those have an absolute path.
 */
const UNREAD_RULES = /^warning: unable to access '(?:(?:\/|[a-z]:[\\/]).*|.*\.git(?:ignore|attributes)': Too many levels.*)$/gim;
/** Runs a git command that reads the working tree, and gives its lines. */
async function readDisk(git, args, options = {}) {
    const result = await git.attempt(args, {
        ...options,
        config: [...LOOK_CLOSELY, ...(options.config ?? [])],
    });
    if (UNREADABLE.test(result.stderr.replace(UNREAD_RULES, ''))) {
        const remedy = 'Make it readable, or add it to .gitignore.';
        throw new errors/* ClaimcheckError */.Fy('fingerprint', `git cannot read all of the tree: ${(0,git_git/* complaintOf */.Nx)(result)}\n${remedy}`);
    }
    if (result.exitCode !== 0)
        throw (0,git_git/* gitFailure */.tv)(args, result);
    return (0,git_git/* linesOf */.Dx)(result.stdout);
}

;// CONCATENATED MODULE: ./lib/fingerprint/blob-ids.ts
// The blob that `git add` would make of each file, after filters and line endings.




async function blobIds(repository, files) {
    const rawIds = () => [...files]
        .filter(([, { staged }]) => staged)
        .map(([path, suspect]) => [path, suspect, (0,disk/* rawBlobId */.bq)(repository.hash, (0,git_paths/* onDisk */.FC)(repository.top, path))]);
    const [ids, tracked] = await Promise.all([
        filteredIds(repository, [...files.keys()]),
        Promise.resolve().then(rawIds),
    ]);
    // `hash-object` does not read the index, so it converts two kinds of file that `git add` leaves alone.
    const converted = new Map();
    for (const [path, suspect, rawId] of tracked) {
        if (rawId === ids.get(path))
            continue;
        // One is a file that has not changed since before the rule that converts it.
        if (suspect.onDisk === 'doubtful' && rawId === suspect.staged?.id)
            ids.set(path, rawId);
        else
            converted.set(path, rawId);
    }
    // The other was committed with CRLF, and falls under automatic conversion.
    for (const path of await committedWithCrlf(repository, [...converted.keys()])) {
        const rawId = converted.get(path);
        if (rawId !== undefined)
            ids.set(path, rawId);
    }
    return ids;
}
async function filteredIds(repository, paths) {
    const hashObjects = async (some, config) => {
        if (some.length === 0)
            return [];
        const ids = await readDisk(repository.git, ['hash-object', '--stdin-paths'], {
            input: (0,git_paths/* quotedLines */.Gi)(some),
            config,
        });
        return some.map((path, index) => [path, ids[index] ?? '']);
    };
    try {
        // With the LFS filter off but required, git stops at the first LFS file. Most trees have none, and so
        // need no further process to ask.
        return new Map(await hashObjects(paths, ['filter.lfs.required=true']));
    }
    catch (error) {
        if (!(0,errors/* messageOf */.bD)(error).includes("filter 'lfs' failed"))
            throw error;
        const pointers = await (await __nccwpck_require__.e(/* import() */ 278).then(__nccwpck_require__.bind(__nccwpck_require__, 3278))).lfsIds(repository, paths);
        const others = paths.filter((path) => !pointers.has(path));
        return new Map([...pointers, ...(await hashObjects(others, []))]);
    }
}
async function committedWithCrlf({ git }, paths) {
    if (paths.length === 0)
        return [];
    const named = paths.map((path) => `:(literal)${path}`);
    const lines = await readDisk(git, [
        'ls-files',
        '--eol',
        '--sparse',
        '--',
        ...((0,git_paths/* fitInArguments */.rF)(named) ? named : []),
    ]);
    return lines
        .filter((line) => /^i\/(crlf|mixed) +w\/\S* +attr\/(text=auto| *\t)/.test(line))
        .map((line) => (0,git_paths/* unquotePath */.Pf)(line.slice(line.indexOf('\t') + 1)));
}

// EXTERNAL MODULE: ./lib/files.ts
var files = __nccwpck_require__(3973);
;// CONCATENATED MODULE: ./lib/fingerprint/index-file.ts
// Finds the index entries about which `git status` may be wrong. The format is in git's gitformat-index(5).
// `ls-files --debug` tells the same, but in a large repository it takes longer than all the rest together.





const ASSUME_UNCHANGED = 0x8000;
const EXTENDED = 0x4000;
const SKIP_WORKTREE = 0x4000_0000;
const NAME_LENGTH = 0xfff;
async function readIndex(repository, keep) {
    const path = (0,external_node_path_.join)(repository.gitDir, 'index');
    const writtenNs = (0,external_node_fs_.statSync)(path, { bigint: true, throwIfNoEntry: false })?.mtimeNs ?? 0n;
    const bytes = (0,files/* readBytes */.io)(path, Infinity);
    if (bytes === undefined)
        return { entries: [], writtenNs };
    const parsed = parse(bytes, repository.hash === 'sha1' ? 20 : 32, keep);
    return { writtenNs, entries: parsed ?? (await askGit(repository, keep)) };
}
/** Undefined for an index that needs git to read it: a split one, a newer one, or a damaged one. */
function parse(bytes, idLength, keep) {
    const end = bytes.length - idLength;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const version = end >= 12 && bytes.toString('latin1', 0, 4) === 'DIRC' ? view.getUint32(4) : 0;
    if (version < 2 || version > 4)
        return undefined;
    const entries = [];
    const name = Buffer.allocUnsafe(version === 4 ? 0x10000 : 0);
    let nameLength = 0;
    let at = 12;
    for (let left = view.getUint32(8); left > 0; left--) {
        let nameAt = at + 42 + idLength;
        if (nameAt >= end)
            return undefined;
        let flags = view.getUint16(nameAt - 2);
        if (flags & EXTENDED) {
            flags |= view.getUint16(nameAt) << 16;
            nameAt += 2;
        }
        let nameEnd = nameAt + (flags & NAME_LENGTH);
        if (version === 4) {
            // The name is the one before, less some bytes, plus an ending.
            let dropped = view.getUint8(nameAt) & 0x7f;
            while (view.getUint8(nameAt++) & 0x80)
                dropped = ((dropped + 1) << 7) | (view.getUint8(nameAt) & 0x7f);
            nameLength -= dropped;
            for (nameEnd = nameAt; bytes[nameEnd]; nameEnd++)
                name[nameLength++] = view.getUint8(nameEnd);
        }
        else if ((flags & NAME_LENGTH) === NAME_LENGTH) {
            return undefined;
        }
        const mode = view.getUint32(at + 24);
        if (keep(mode, (flags & (ASSUME_UNCHANGED | SKIP_WORKTREE)) !== 0, view.getUint32(at), view.getUint32(at + 8))) {
            entries.push({
                path: (0,git_paths/* pathFromBytes */.nP)(version === 4 ? name.subarray(0, nameLength) : bytes.subarray(nameAt, nameEnd)),
                mode: mode.toString(8).padStart(6, '0'),
                id: bytes.toString('hex', at + 40, at + 40 + idLength),
                ctimeNs: nanoseconds(view.getUint32(at), view.getUint32(at + 4)),
                mtimeNs: nanoseconds(view.getUint32(at + 8), view.getUint32(at + 12)),
                size: view.getUint32(at + 36),
                skipWorktree: (flags & SKIP_WORKTREE) !== 0,
            });
        }
        at = version === 4 ? nameEnd + 1 : at + ((nameEnd - at + 8) & ~7);
    }
    for (; at + 8 <= end; at += 8 + view.getUint32(at + 4)) {
        const extension = bytes.toString('latin1', at, at + 4);
        // Only an extension that starts with a capital may be passed over, and the mark of a sparse index.
        if (!/^[A-Z]|sdir/.test(extension))
            return undefined;
    }
    return at === end ? entries : undefined;
}
const DEBUG_ENTRY = /^(\d+) (\w+) \d\t(.+)\n {2}ctime: (\d+):(\d+)\n {2}mtime: (\d+):(\d+)\n.+\n.+\n {2}size: (\d+)\tflags: (\w+)$/gm;
async function askGit({ git }, keep) {
    const entries = [];
    for (const match of (await git.run(['ls-files', '--stage', '--debug'])).matchAll(DEBUG_ENTRY)) {
        const [, mode = git_objects/* MODE */.g.file, id = '', path = '', ctime, ctimeNs, mtime, mtimeNs, size, hexFlags = ''] = match;
        const flags = parseInt(hexFlags, 16);
        if (!keep(parseInt(mode, 8), (flags & (ASSUME_UNCHANGED | SKIP_WORKTREE)) !== 0, Number(ctime), Number(mtime)))
            continue;
        entries.push({
            path: (0,git_paths/* unquotePath */.Pf)(path),
            mode,
            id,
            ctimeNs: nanoseconds(Number(ctime), Number(ctimeNs)),
            mtimeNs: nanoseconds(Number(mtime), Number(mtimeNs)),
            size: Number(size),
            skipWorktree: (flags & SKIP_WORKTREE) !== 0,
        });
    }
    return entries;
}
function nanoseconds(seconds, fraction) {
    return BigInt(seconds) * 1000000000n + BigInt(fraction);
}

;// CONCATENATED MODULE: ./lib/fingerprint/untracked.ts






async function listUntracked({ git }, env = {}) {
    return (await readDisk(git, ['ls-files', '--others', '--exclude-standard', '--sparse'], { env })).map(git_paths/* unquotePath */.Pf);
}
/**
 * The untracked files of a sparse checkout, and the tracked ones in left-out folders that are on disk after all.
 * To look into such a folder, git would expand a sparse index and write objects.
 */
async function surveySparse(repository, index) {
    const stat = (0,disk/* statReader */.i4)(repository.top);
    const folders = index.entries.filter(({ mode, path }) => mode === git_objects/* MODE */.g.folder && stat(path.slice(0, -1)));
    if (folders.length === 0)
        return { leftOut: [], untracked: await listUntracked(repository) };
    const leftOut = [];
    for (const folder of folders) {
        for (const [name, entry] of await repository.objects.files(folder.id)) {
            leftOut.push({ ...entry, path: folder.path + name, skipWorktree: true });
        }
    }
    const { entries } = await readIndex(repository, () => true);
    const tracked = new Set([...entries, ...leftOut].map(({ path }) => path));
    const all = await listUntracked(repository, { GIT_INDEX_FILE: (0,external_node_path_.join)(repository.gitDir, 'no-such-index') });
    return { leftOut, untracked: all.filter((path) => !tracked.has(path)) };
}

;// CONCATENATED MODULE: ./lib/fingerprint/suspects.ts
// Narrows a working tree down to the paths that may differ from HEAD.








const IS_WINDOWS = process.platform === 'win32';
/**
 * Git never looks at a flagged file, and compares times to the second. It re-reads a file that was modified
 * in the second of the index, so only one with an older mtime than its ctime can be rewritten unseen. On
 * Windows it has no ctime at all.
 */
const mayBeOverlooked = (mode, isFlagged, ctimeSeconds, mtimeSeconds) => isFlagged || ctimeSeconds !== mtimeSeconds || mode === 0o160000 || IS_WINDOWS;
/** With an index of this size, about 5,000 files, a second process is worth its start. */
const LARGE_INDEX_BYTES = 500_000;
async function suspects_survey(repository) {
    const inGitDir = (path) => (0,external_node_path_.join)(repository.gitDir, path);
    const maybeSparse = (0,external_node_fs_.existsSync)(inGitDir('info/sparse-checkout'));
    const isLarge = ((0,external_node_fs_.statSync)(inGitDir('index'), { throwIfNoEntry: false })?.size ?? 0) > LARGE_INDEX_BYTES;
    // Git's two walks and our reading of the index all overlap.
    const [status, others, index] = await Promise.all([
        readStatus(repository, !maybeSparse && !isLarge),
        !maybeSparse && isLarge ? listUntracked(repository) : [],
        readIndex(repository, mayBeOverlooked).then(async (file) => ({
            doubtful: doubtfulIn(repository, file),
            sparse: maybeSparse ? await surveySparse(repository, file) : { leftOut: [], untracked: [] },
        })),
    ]);
    const { suspects } = status;
    for (const { path, mode, id, skipWorktree } of [...index.doubtful, ...index.sparse.leftOut]) {
        const known = suspects.get(path) ?? { committed: { mode, id }, staged: { mode, id }, onDisk: 'staged' };
        suspects.set(path, { ...known, skipWorktree, onDisk: known.onDisk === 'edited' ? 'edited' : 'doubtful' });
    }
    // A nested repository ends in a slash.
    const untracked = [...status.untracked, ...others, ...index.sparse.untracked].map((path) => path.replace(/\/$/, ''));
    for (const path of untracked) {
        suspects.set(path, { committed: null, staged: null, ...suspects.get(path), onDisk: 'edited' });
    }
    return { ...status, untracked };
}
async function readStatus({ git, objects }, withUntracked) {
    const flags = [
        '--porcelain=v2',
        '--branch',
        '--no-ahead-behind',
        '--no-renames',
        '--ignore-submodules=dirty',
        `--untracked-files=${withUntracked ? 'all' : 'no'}`,
    ];
    const status = { head: null, branch: null, suspects: new Map(), untracked: [] };
    const unmerged = new Map();
    for (const line of await readDisk(git, ['status', ...flags])) {
        const fields = line.split(' ');
        const [type, code = '', value = ''] = fields;
        if (type === '?')
            status.untracked.push((0,git_paths/* unquotePath */.Pf)(line.slice(2)));
        else if (code === 'branch.oid' && value !== '(initial)')
            status.head = value;
        else if (code === 'branch.head' && value !== '(detached)')
            status.branch = value;
        else if (type === '1') {
            const isIntentToAdd = code === '.A';
            status.suspects.set((0,git_paths/* unquotePath */.Pf)(fields.slice(8).join(' ')), {
                committed: (0,git_objects/* entryOf */.Ms)(fields[3], fields[6]),
                staged: isIntentToAdd ? null : (0,git_objects/* entryOf */.Ms)(fields[4], fields[7]),
                onDisk: code.endsWith('.') ? 'staged' : 'edited',
            });
        }
        else if (type === 'u') {
            unmerged.set((0,git_paths/* unquotePath */.Pf)(fields.slice(10).join(' ')), (0,git_objects/* entryOf */.Ms)(fields[4], fields[8]));
        }
    }
    // Git does not say what HEAD has for a conflict. After a rename or a stash, "ours" is something else.
    const folders = [...unmerged.keys()].map(git_paths/* folderOf */.yS);
    const listing = status.head === null ? undefined : await objects.folders(status.head, folders);
    for (const [path, ours] of unmerged) {
        const entry = listing?.((0,git_paths/* folderOf */.yS)(path)).get(path);
        const committed = entry && entry.mode !== git_objects/* MODE */.g.folder ? entry : null;
        status.suspects.set(path, { committed, staged: ours, onDisk: 'edited' });
    }
    return status;
}
/** The entries in which `git status` may have overlooked an edit. */
function doubtfulIn({ top }, index) {
    const stat = (0,disk/* statReader */.i4)(top);
    return index.entries.filter((entry) => entry.mode !== git_objects/* MODE */.g.folder && !isUntouched(entry, stat(entry.path), index));
}
/** Whether the file is, to the nanosecond, the one that the index recorded. */
function isUntouched(entry, stat, { writtenNs }) {
    if (!stat || stat.isDirectory())
        return false;
    // A file clock ticks every few milliseconds, or every two seconds. Within a tick, an edit leaves no trace.
    const tickNs = stat.ctimeNs % 1000000000n === 0n ? 2000000000n : 20000000n;
    return (stat.ctimeNs < writtenNs - tickNs &&
        stat.mtimeNs === entry.mtimeNs &&
        Number(stat.size) === entry.size &&
        (IS_WINDOWS ||
            (stat.ctimeNs === entry.ctimeNs && (stat.isSymbolicLink() || (0,disk/* fileMode */.IB)(stat) === entry.mode))));
}

;// CONCATENATED MODULE: ./lib/fingerprint/head-start.ts

const started = new WeakMap();
/**
 * Lets git walk the working tree while the code that will want the answer is still loading. The next fingerprint
 * takes that answer, so this is only for a new process that asks for one straight away.
 */
function whileGitWalks({ repository }, load) {
    if (repository?.hasWorkingTree) {
        const pending = survey(repository);
        // Whoever takes it meets its fault.
        pending.catch(() => undefined);
        started.set(repository, pending);
    }
    return load();
}
function nextSurvey(repository) {
    const pending = started.get(repository) ?? suspects_survey(repository);
    started.delete(repository);
    return pending;
}

// EXTERNAL MODULE: ./lib/fingerprint/tree.ts
var fingerprint_tree = __nccwpck_require__(2177);
;// CONCATENATED MODULE: ./lib/fingerprint/git-tree.ts
// What `git add -A` would stage, found without writing anything.










async function scanRepository(repository, excluded) {
    const { head, branch, suspects, untracked } = await nextSurvey(repository);
    const stat = (0,disk/* statReader */.i4)(repository.top);
    const setting = settingReader(repository);
    const changes = new Map();
    const record = (path, entry) => {
        if (!(0,git_objects/* isSameEntry */.TR)(entry, suspects.get(path)?.committed ?? null))
            changes.set(path, entry);
    };
    const files = new Map();
    for (const [path, suspect] of suspects) {
        if ((0,git_paths/* isUnder */.Jo)(path, excluded))
            continue;
        if (suspect.onDisk === 'staged') {
            record(path, suspect.staged);
            continue;
        }
        const found = stat(path);
        if (found?.isFile()) {
            files.set(path, { ...suspect, mode: await stagedMode(found, suspect.staged, setting) });
        }
        else if (found?.isSymbolicLink()) {
            record(path, (0,disk/* linkEntry */.zA)(repository.hash, (0,git_paths/* onDisk */.FC)(repository.top, path)));
        }
        else if (found?.isDirectory()) {
            record(path, await folderEntry(repository, path, suspect, excluded));
        }
        else {
            const isLeftOut = suspect.skipWorktree && (await setting('core.sparseCheckout', false));
            record(path, isLeftOut ? suspect.staged : null);
        }
    }
    const tree = { head, changes };
    // The tree's id will need these folders, and listing them now overlaps with the hashing.
    const folders = (0,fingerprint_tree/* foldersAbove */.Zv)([...changes.keys(), ...files.keys(), ...excluded]);
    const [ids] = await Promise.all([blobIds(repository, files), (0,fingerprint_tree/* headFolders */.iA)(repository, tree, folders)]);
    for (const [path, { mode }] of files)
        record(path, { mode, id: ids.get(path) ?? '' });
    return { tree, branch, untracked: untracked.filter((path) => !(0,git_paths/* isUnder */.Jo)(path, excluded)) };
}
/** Where the disk cannot hold a mode, git keeps the one that it knew. */
async function stagedMode(stat, staged, setting) {
    if (staged?.mode === git_objects/* MODE */.g.link && !(await setting('core.symlinks', true)))
        return git_objects/* MODE */.g.link;
    const known = staged?.mode === git_objects/* MODE */.g.program ? git_objects/* MODE */.g.program : git_objects/* MODE */.g.file;
    return (0,disk/* fileMode */.IB)(stat) === known || (await setting('core.fileMode', true)) ? (0,disk/* fileMode */.IB)(stat) : known;
}
/** A folder is an entry only as a submodule or a nested repository. */
async function folderEntry(parent, path, { staged, committed }, excluded) {
    const folder = (0,external_node_path_.join)(parent.top, path);
    const inside = excluded
        .filter((other) => (0,git_paths/* isUnder */.Jo)(other, [path]))
        .map((other) => other.slice(path.length + 1));
    if (!(0,external_node_fs_.existsSync)((0,git_paths/* onDisk */.FC)(parent.top, `${path}/.git`))) {
        return staged?.mode === git_objects/* MODE */.g.gitlink ? looseFilesEntry(folder, staged, inside) : null;
    }
    const nested = await (0,repository/* openRepository */.h)(folder, parent.git.runner);
    if (nested?.top !== folder) {
        if (staged?.mode !== git_objects/* MODE */.g.gitlink && committed?.mode !== git_objects/* MODE */.g.gitlink && nested)
            return null;
        const remedy = 'Run `git submodule update`, or add it to ignorePaths.';
        throw new errors/* ClaimcheckError */.Fy('fingerprint', `${path} has a .git that git cannot open. ${remedy}`);
    }
    const { tree } = await scanRepository(nested, inside);
    // With uncommitted changes it enters by its own tree, which no commit's id can equal.
    const id = tree.head !== null && tree.changes.size === 0 ? tree.head : await (0,fingerprint_tree/* treeId */.Mh)(nested, tree, inside);
    return { mode: git_objects/* MODE */.g.gitlink, id };
}
/** Git never looks into a submodule that has no `.git`. Checks would read any files there, so they count. */
async function looseFilesEntry(folder, staged, excluded) {
    const tree = await (await Promise.all(/* import() */[__nccwpck_require__.e(298), __nccwpck_require__.e(43)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4043))).scanFolder(folder, excluded);
    return tree.changes.size === 0 ? staged : { mode: git_objects/* MODE */.g.gitlink, id: await (0,fingerprint_tree/* treeId */.Mh)(null, tree, excluded) };
}
/** Most scans need no setting, so each is asked for only when it decides something. */
function settingReader({ git }) {
    const known = new Map();
    return async (name, fallback) => {
        const args = ['config', '--type=bool', `--default=${String(fallback)}`, name];
        const value = known.get(name) ?? (await git.value(args)) === 'true';
        known.set(name, value);
        return value;
    };
}

;// CONCATENATED MODULE: ./lib/fingerprint/index.ts



/** A file can vanish between being listed and being read, as an editor's temporary file does. */
const ATTEMPTS = 3;
function exclusionsOf({ prefix }, { evidenceDir, ignorePaths }) {
    return [...new Set([evidenceDir, ...ignorePaths])].map((path) => prefix + path);
}
async function fingerprintWorkingTree(project, excluded) {
    const { repository, root } = project;
    if (repository?.hasWorkingTree === false) {
        throw new errors/* ClaimcheckError */.Fy('usage', `${root} is not in a working tree. Name a commit with --ref.`);
    }
    for (let attempt = 1;; attempt++) {
        try {
            const scan = repository
                ? await scanRepository(repository, excluded)
                : await scanOutsideGit(root, excluded);
            const fingerprint = await (0,fingerprint_tree/* treeId */.Mh)(repository, scan.tree, excluded);
            return { ...scan, fingerprint, fingerprintSource: repository ? 'git-tree' : 'files-tree', excluded };
        }
        catch (cause) {
            if (attempt < ATTEMPTS && /no such file/i.test((0,errors/* messageOf */.bD)(cause)))
                continue;
            if (cause instanceof errors/* ClaimcheckError */.Fy)
                throw cause;
            const message = `The fingerprint cannot be taken: ${(0,errors/* messageOf */.bD)(cause)}. Make that path readable, or add it to .gitignore.`;
            throw new errors/* ClaimcheckError */.Fy('fingerprint', message, { cause });
        }
    }
}
async function scanOutsideGit(root, excluded) {
    const { scanFolder } = await Promise.all(/* import() */[__nccwpck_require__.e(298), __nccwpck_require__.e(43)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4043));
    return { tree: await scanFolder(root, excluded), branch: null, untracked: [] };
}

;// CONCATENATED MODULE: ./lib/fingerprint/source.ts








const MAX_LINK_HOPS = 8;
/** The files of a tree. What `readLocal` does not give comes from the object store. */
function sourceOf(repository, tree, readLocal) {
    async function read(paths, hops = 0) {
        const listing = await (0,fingerprint_tree/* headFolders */.iA)(repository, tree, paths.map(git_paths/* folderOf */.yS));
        const entryAt = (path) => tree.changes.has(path) ? tree.changes.get(path) : listing((0,git_paths/* folderOf */.yS)(path)).get(path);
        const texts = new Map();
        const stored = new Map();
        for (const path of paths) {
            const entry = entryAt(path);
            if (!entry || entry.mode === git_objects/* MODE */.g.folder || entry.mode === git_objects/* MODE */.g.gitlink)
                continue;
            const text = readLocal?.(path);
            if (text === undefined)
                stored.set(path, entry.id);
            else
                texts.set(path, text);
        }
        for (const [path, text] of (await repository?.objects.texts(stored, limits/* LIMITS */.b.textFileBytes)) ?? []) {
            texts.set(path, text);
        }
        // Links are followed inside the tree, so that a commit reads as its checkout does.
        for (const [path, target] of [...texts].filter(([path]) => entryAt(path)?.mode === git_objects/* MODE */.g.link)) {
            const linked = external_node_path_.posix.join((0,git_paths/* folderOf */.yS)(path), target);
            const leaves = external_node_path_.posix.isAbsolute(target) || linked.startsWith('..') || hops === MAX_LINK_HOPS;
            const text = leaves ? undefined : (await read([linked], hops + 1)).get(linked);
            if (text === undefined)
                texts.delete(path);
            else
                texts.set(path, text);
        }
        return texts;
    }
    async function names(folder) {
        const paths = new Set((await (0,fingerprint_tree/* headFolders */.iA)(repository, tree, [folder]))(folder).keys());
        const changes = [...tree.changes].filter(([path]) => path.startsWith(folder));
        const childOf = (path) => folder + (path.slice(folder.length).split('/', 1)[0] ?? '');
        const thinned = new Set(changes.filter(([, entry]) => !entry).map(([path]) => childOf(path)));
        for (const child of thinned) {
            // A folder goes with its last file.
            if (tree.changes.has(child) || (await names(`${child}/`)).length === 0)
                paths.delete(child);
        }
        for (const [path, entry] of changes)
            if (entry)
                paths.add(childOf(path));
        return [...paths].map((path) => path.slice(folder.length)).sort();
    }
    return { read, names, paths: async () => [...(await (0,fingerprint_tree/* filesOf */.R8)(repository, tree)).keys()] };
}
/** Reads the working tree. A file that a sparse checkout leaves out is not there. */
function diskReader(top) {
    return (path) => {
        const file = (0,git_paths/* onDisk */.FC)(top, path);
        try {
            return (0,external_node_fs_.lstatSync)(file).isSymbolicLink() ? (0,external_node_fs_.readlinkSync)(file) : (0,files/* readText */.yR)(file, limits/* LIMITS */.b.textFileBytes);
        }
        catch (cause) {
            if ((0,errors/* isAbsent */.W0)(cause))
                return undefined;
            throw new errors/* ClaimcheckError */.Fy('fingerprint', `${path} cannot be read: ${(0,errors/* messageOf */.bD)(cause)}.`, { cause });
        }
    };
}

// EXTERNAL MODULE: ./lib/plan/defaults.ts
var plan_defaults = __nccwpck_require__(1092);
// EXTERNAL MODULE: ./lib/validate.ts
var lib_validate = __nccwpck_require__(862);
// EXTERNAL MODULE: ./lib/plan/check-list.ts + 1 modules
var check_list = __nccwpck_require__(1200);
// EXTERNAL MODULE: ./lib/plan/schema.ts
var schema = __nccwpck_require__(685);
;// CONCATENATED MODULE: ./lib/plan/policy.ts









/** The working tree's file is read first and from the disk, because it says what the fingerprint leaves out. */
function readWrittenPolicy({ root, prefix, defaults, }) {
    let text;
    try {
        text = (0,files/* readText */.yR)((0,external_node_path_.join)(root, plan_defaults/* POLICY_FILE */.C), limits/* LIMITS */.b.policyBytes);
    }
    catch (cause) {
        throw new errors/* ClaimcheckError */.Fy('policy', `${prefix}${plan_defaults/* POLICY_FILE */.C} cannot be read: ${(0,errors/* messageOf */.bD)(cause)}.`, {
            cause,
        });
    }
    return parsePolicy(text, prefix + plan_defaults/* POLICY_FILE */.C, defaults);
}
function parsePolicy(text, name, defaults) {
    if (text === undefined)
        return { ...defaults, checks: [] };
    if (Buffer.byteLength(text) > limits/* LIMITS */.b.policyBytes) {
        throw new errors/* ClaimcheckError */.Fy('policy', `${name} is larger than the limit of ${(0,limits/* mebibytes */.j)(limits/* LIMITS */.b.policyBytes)}.`);
    }
    const document = (0,json/* parseJsonDocument */.d)(text, name, 'policy');
    const refuse = (path, problem) => {
        throw new errors/* ClaimcheckError */.Fy('policy', `${name}:${document.lineOf(path)}: ${(0,lib_validate/* sentence */.em)((0,lib_validate/* describePath */.NH)(path) || 'the policy', problem)}`);
    };
    const { value = {} } = document;
    if (Array.isArray(value))
        refuse([], 'must be an object, such as {"checks": [{"command": "make test"}]}');
    const { $schema, checks = [], gate, ...settings } = (0,lib_validate/* validate */.tf)(schema/* policySchema */.wh, value, refuse);
    return {
        ...defaults,
        ...settings,
        gate: { ...defaults.gate, ...gate },
        checks: (0,check_list/* appendChecks */.EJ)([], checks, (path, problem) => refuse(['checks', ...path], problem)),
    };
}
/** Discovers checks where the file lists none. `root` is the project's prefix. */
async function completePolicy(written, source, root) {
    if (written.checks.length > 0 || !written.autoDiscover)
        return { ...written, source: 'user' };
    const { discoverChecks } = await __nccwpck_require__.e(/* import() */ 729).then(__nccwpck_require__.bind(__nccwpck_require__, 1729));
    return { ...written, source: 'discovered', checks: await discoverChecks(source, root) };
}
/** A host's settings, as the defaults that `claimcheck.json` overrides. */
function readHostSettings(value) {
    const { mode, maxNudgesPerSession, requireGateAfterWrite, ...settings } = validate(hostSettingsSchema, value ?? {}, (path, problem) => {
        throw new ClaimcheckError('policy', sentence(`The setting ${describePath(path)}`.trim(), problem));
    });
    const { gate } = DEFAULT_SETTINGS;
    return {
        ...DEFAULT_SETTINGS,
        ...settings,
        gate: {
            mode: mode ?? gate.mode,
            maxNudgesPerSession: maxNudgesPerSession ?? gate.maxNudgesPerSession,
            requireGateAfterWrite: requireGateAfterWrite ?? gate.requireGateAfterWrite,
        },
    };
}

;// CONCATENATED MODULE: ./lib/snapshot.ts
// One version of a project, the working tree or a commit: its content, and what it requires.






async function snapshotWorkingTree(project) {
    const written = readWrittenPolicy(project);
    const content = await fingerprintWorkingTree(project, exclusionsOf(project, written));
    const source = sourceOf(project.repository, content.tree, diskReader(project.top));
    return { ...content, source, policy: await completePolicy(written, source, project.prefix) };
}
/** Needs no checkout. Only the commit's own `claimcheck.json` counts, never a host's settings. */
async function snapshotCommit(project, revision) {
    const repository = (0,lib_project/* repositoryOf */._M)(project);
    const tree = { head: await repository.objects.commitOf(revision), changes: new Map() };
    const source = sourceOf(repository, tree);
    const path = project.prefix + plan_defaults/* POLICY_FILE */.C;
    const written = parsePolicy((await source.read([path])).get(path), path, plan_defaults/* DEFAULT_SETTINGS */.a);
    const excluded = exclusionsOf(project, written);
    const fingerprint = await (0,fingerprint_tree/* treeId */.Mh)(repository, tree, excluded);
    const policy = await completePolicy(written, source, project.prefix);
    return {
        tree,
        branch: null,
        untracked: [],
        fingerprint,
        fingerprintSource: 'git-tree',
        excluded,
        source,
        policy,
    };
}
/** The commit that `ref` names, or without one the working tree. */
function takeSnapshot(project, ref) {
    return ref === undefined ? snapshotWorkingTree(project) : snapshotCommit(project, ref);
}
/** The id of the git tree that `git add -A && git commit` would record, less the evidence folder and `ignorePaths`. */
async function fingerprint(project, { ref } = {}) {
    if (ref !== undefined)
        return (await snapshotCommit(project, ref)).fingerprint;
    return (await fingerprintWorkingTree(project, exclusionsOf(project, readWrittenPolicy(project))))
        .fingerprint;
}

// EXTERNAL MODULE: ./lib/text.ts
var lib_text = __nccwpck_require__(8099);
;// CONCATENATED MODULE: ./lib/plan/as-meant.ts
// Models write a check more loosely than a policy may. These habits each have one evident meaning.
/** A model often fills in each field of a schema, with one of these for a field that it does not mean. */
const UNSET = { regex: false, allowNoTests: false, expectExitCode: 0, timeoutMs: 0 };
const NOT_TEXT = ['required', ...Object.keys(UNSET)];
function asMeant(check) {
    if (typeof check !== 'object' || check === null)
        return check;
    const fields = Object.entries(check)
        .map(([key, value]) => [key, NOT_TEXT.includes(key) ? unquoted(value) : value])
        .filter(([key, value]) => !isBlank(value) && value !== UNSET[key]);
    const { description, ...rest } = Object.fromEntries(fields);
    // Shell tools call a command's label its description.
    return description === undefined ? rest : { title: description, ...rest };
}
function unquoted(value) {
    return typeof value === 'string' && /^(true|false|0|[1-9]\d*)$/.test(value) ? JSON.parse(value) : value;
}
function isBlank(value) {
    return (value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0));
}

// EXTERNAL MODULE: ./lib/plan/red-lines/places.ts
var places = __nccwpck_require__(2744);
// EXTERNAL MODULE: ./lib/plan/red-lines/words.ts
var words = __nccwpck_require__(391);
// EXTERNAL MODULE: ./lib/plan/red-lines/wrappers.ts
var wrappers = __nccwpck_require__(8016);
;// CONCATENATED MODULE: ./lib/plan/red-lines/deletion.ts



const deletesEverything = (invocation) => {
    if ((0,words/* asksForHelp */.BO)(invocation.args))
        return undefined;
    const lost = recursivelyDeleted(invocation)
        .map((path) => (0,places/* preciousAt */.YY)(path, invocation.cwd))
        .find(Boolean);
    return lost && `it deletes ${lost} recursively`;
};
function recursivelyDeleted({ program, args, upstream }) {
    if (program === 'find')
        return args.includes('-delete') ? (0,wrappers/* everythingFound */.m4)(args) : [];
    if (program === 'rimraf')
        return (0,words/* operandsOf */.ep)(args);
    if (!/^(?:rm|rmdir|rd|del|erase|ri|remove-item)$/.test(program))
        return [];
    // cmd's switches start with a slash, and can be joined: `rd /s/q`.
    const switches = program === 'rm' ? [] : args.filter((arg) => /^(?:\/{1,2}[sqfpa])+$/i.test(arg));
    const options = args.filter((arg) => !/^-(?:force|filter|verbose|confirm)$/i.test(arg));
    const recursive = switches.some((arg) => /s/i.test(arg)) ||
        args.some((arg) => /^-recurse(?::\$true)?$/i.test(arg)) ||
        (0,words/* hasFlag */.Lt)(options, /r/i, '--recursive');
    if (!recursive || args.some((arg) => /^-(?:include|filter)$/i.test(arg)))
        return [];
    const paths = (0,words/* operandsOf */.ep)(args, /^-(?:exclude|erroraction|ea)$/i).filter((arg) => !switches.includes(arg));
    // PowerShell takes its paths from the pipeline, and lists them with commas.
    return paths.length > 0
        ? paths.flatMap((path) => (program === 'rm' ? [path] : path.split(',')))
        : (0,wrappers/* printedPaths */.Jr)(upstream.at(-1));
}

;// CONCATENATED MODULE: ./lib/plan/red-lines/git.ts

const destroysGitWork = ({ program, args }) => {
    if (program !== 'git' || (0,words/* asksForHelp */.BO)(args))
        return undefined;
    const [verb, ...rest] = (0,words/* afterOptions */.vT)(args, /^(?:-[Cc]|--(?:git-dir|work-tree|namespace|config-env))$/);
    if (verb === 'reset' && (0,words/* hasFlag */.Lt)(rest, /^$/, '--hard'))
        return 'it discards uncommitted work with git reset --hard';
    if (rest.includes('-h') || (0,words/* hasFlag */.Lt)(rest, /n/, '--dry-run'))
        return undefined;
    if (verb === 'clean')
        return 'it deletes untracked files with git clean';
    if (verb !== 'push')
        return undefined;
    const forced = (0,words/* hasFlag */.Lt)(rest, /f/) ||
        rest.some((arg) => /^--(?:force$|force-with-lease|mirror$)/.test(arg)) ||
        (0,words/* operandsOf */.ep)(rest).some((refspec) => refspec.startsWith('+'));
    return forced ? 'it force-pushes' : undefined;
};

// EXTERNAL MODULE: ./lib/plan/red-lines/invocations.ts + 18 modules
var red_lines_invocations = __nccwpck_require__(997);
;// CONCATENATED MODULE: ./lib/plan/red-lines/machine.ts
// Harm to the machine as a whole.


const DISK = /^(?:\/dev\/(?:[shv]d[a-z]|xvd[a-z]|nvme\d|mmcblk\d|r?disk[\d/]|mapper\/|md\d|dm-\d)|[\\/.]+physicaldrive\d)/i;
/** These also make images in plain files, which tests do, so they count only with a disk among their operands. */
const WRITES_OPERAND = /^(?:mkfs(?:\.\w+)?|mke2fs|mkswap|mkntfs|mkdosfs|newfs\w*|wipefs|blkdiscard|shred|tee)$/;
const PARTITIONER = /^(?:[cs]?fdisk|s?gdisk|parted)$/;
const formatsDisk = ({ program, args, writes }) => {
    const hasDisk = args.some((arg) => DISK.test(arg));
    const onlyLists = args.some((arg) => /^(?:-l|--list|-p|--print|print|--dump)$/.test(arg));
    const formats = writes.some((path) => DISK.test(path)) ||
        (WRITES_OPERAND.test(program) && hasDisk) ||
        (PARTITIONER.test(program) && hasDisk && !onlyLists) ||
        (program === 'cp' && DISK.test(args.at(-1) ?? '')) ||
        (program === 'dd' && args.some((arg) => arg.startsWith('of=') && DISK.test(arg.slice(3)))) ||
        (program === 'diskutil' &&
            /^(?:erase|secureErase|zero|random|partition|reformat)/i.test(args[0] ?? '')) ||
        (program === 'format' && args.some((arg) => /^[a-z]:\/?$/i.test(arg))) ||
        /^(?:format-volume|clear-disk|diskpart)$/.test(program);
    return formats && !(0,words/* asksForHelp */.BO)(args) ? 'it formats or overwrites a disk' : undefined;
};
const stopsMachine = ({ program, name, args }) => {
    // `./scripts/shutdown` is the project's own.
    const isSystems = !name.includes('/') || /^(?:(?:\/usr)?\/s?bin\/|.*\/system32\/)/i.test(name);
    const stops = /^(?:shutdown|reboot|halt|poweroff|stop-computer|restart-computer)$/.test(program) ||
        (/^(?:systemctl|launchctl)$/.test(program) &&
            /^(?:poweroff|reboot|halt|kexec)$/.test((0,words/* operandsOf */.ep)(args)[0] ?? '')) ||
        (/^(?:init|telinit)$/.test(program) && /^[06]$/.test(args[0] ?? ''));
    return stops && isSystems && !(0,words/* asksForHelp */.BO)(args) ? 'it shuts the machine down or restarts it' : undefined;
};
const forksWithoutEnd = ({ name, args, inFunction, forked, upstream }) => {
    // A function that walks a tree calls itself too, but with arguments.
    const bomb = (forked && name === inFunction && args.length === 0) || (name === '%0' && upstream.length > 0);
    return bomb ? 'it is a fork bomb' : undefined;
};
const opensPermissions = ({ program, args, cwd }) => {
    if (!/^(?:chmod|chown|chgrp)$/.test(program) || !(0,words/* hasFlag */.Lt)(args, /R/, '--recursive'))
        return undefined;
    const changed = (0,words/* operandsOf */.ep)(args)
        .map((path) => (0,places/* preciousAt */.YY)(path, cwd))
        .find((place) => place !== undefined && !place.includes('workspace'));
    return changed && `it changes the permissions of ${changed} recursively`;
};

;// CONCATENATED MODULE: ./lib/plan/red-lines/network.ts


const HTTP_CLIENT = /^(?:curl|wget|https?|xh|iwr|irm|invoke-webrequest|invoke-restmethod)$/;
const SOCKET_CLIENT = /^(?:nc|ncat|netcat|socat|telnet|ssh|mail|sendmail)$/;
function downloads({ program, args }) {
    return (HTTP_CLIENT.test(program) || (program === 'new-object' && args.some((arg) => /webclient$/i.test(arg))));
}
const runsDownload = ({ program, name, args, upstream, substituted }) => {
    const isDownload = (word = '') => /^[$<`]/.test(word) && !!substituted.get(word)?.some(downloads);
    const takesCode = wrappers/* POSIX_SHELL */.Pp.test(program) || /^(?:source|\.|python[\d.]*|node|perl|ruby|php)$/.test(program);
    const runs = isDownload(name) ||
        (takesCode && !args.includes('-n') && isDownload((0,words/* afterOptions */.vT)(args)[0])) ||
        ((0,wrappers/* readsCodeFromInput */.XR)(program, args) && upstream.some(downloads));
    return runs ? 'it runs a download as a script' : undefined;
};
const CREDENTIAL_FILES = [
    /(?:^|\/)\.(?:ssh|aws|gnupg|kube|azure)\/?\*?$/,
    /(?:^|\/)(?:\.ssh\/(?!known_hosts|config$|authorized_keys)[^/]+|id_(?:rsa|dsa|ecdsa|ed25519))(?<!\.pub)$/,
    /(?:^|\/)\.(?:aws\/credentials|kube\/config|docker\/config\.json|config\/(?:gh|gcloud)(?:\/|$)|gnupg\/)/,
    /(?:^|\/)(?:[._]netrc|\.(?:npmrc|pypirc|pgpass|git-credentials)|\.env(?:\.(?:local|prod|production))?)$/,
    /^\/etc\/shadow$/,
];
const WELL_KNOWN_SECRET = /\$(?:\{|env:)?(?:AWS_SECRET_ACCESS_KEY|(?:GITHUB|GH|NPM)_TOKEN|(?:OPENAI|ANTHROPIC|DEEPSEEK)_API_KEY)\b/;
/** Options whose value is the body of a request. A header that signs a request in is no upload. */
const BODY_OPTION = /^(?:-[a-zA-Z]*[dFT]|--(?:data[\w-]*|form|json|upload-file|(?:post|body)-(?:file|data))|-(?:[Ii]n[Ff]ile|[Bb]ody))$/;
/** Options that name the key to sign in with, or a file to leave out. */
const NOT_SENT_OPTION = /^(?:-[ieoF]|--(?:rsh|exclude))$/;
function isCredentialFile(word) {
    // curl writes a file to send as `@path`, `name=@path` or `name=<path`.
    const path = word.replace(/^[^@<]*[@<]/, '').split(';')[0] ?? '';
    return CREDENTIAL_FILES.some((pattern) => pattern.test(path));
}
function printsCredentials({ program, args, reads }) {
    if (/^(?:env|printenv|set)$/.test(program) && args.length === 0)
        return true;
    if (program === 'gh')
        return args.join(' ') === 'auth token';
    if (/^(?:echo|printf)$/.test(program))
        return args.some((arg) => WELL_KNOWN_SECRET.test(arg));
    return [...(0,words/* operandsOf */.ep)(args, /^(?:--exclude|--env-file)$/), ...reads].some(isCredentialFile);
}
/** The words that say what is sent, or `undefined` when the program sends nothing anywhere. */
function payloadOf({ program, args }) {
    if (SOCKET_CLIENT.test(program))
        return [];
    if (HTTP_CLIENT.test(program)) {
        return args.flatMap((arg, index) => {
            const [, option = '', joined] = /^(--[\w-]+(?==)|-[dFT](?=[@~/.$]))=?(.*)/s.exec(arg) ?? [];
            if (BODY_OPTION.test(option))
                return [joined ?? ''];
            if (/^https?:.*(?:\$\(|`)/s.test(arg))
                return [arg];
            return BODY_OPTION.test(args[index - 1] ?? '') ? [arg] : [];
        });
    }
    const operands = (0,words/* operandsOf */.ep)(args, NOT_SENT_OPTION);
    if (program === 'gh' && operands[0] === 'gist')
        return operands;
    const isCopy = /^(?:scp|rsync|rclone|aws|gsutil)$/.test(program);
    return isCopy && /^[^/:]{2,}:/.test(operands.at(-1) ?? '') ? operands.slice(0, -1) : undefined;
}
const uploadsCredentials = (invocation) => {
    const payload = payloadOf(invocation);
    if (!payload)
        return undefined;
    const { upstream, substituted, reads } = invocation;
    const uploads = [...payload, ...reads].some((word) => isCredentialFile(word) || WELL_KNOWN_SECRET.test(word)) ||
        [...upstream, ...payload.flatMap((word) => substituted.get(word) ?? [])].some(printsCredentials);
    return uploads ? 'it uploads credentials' : undefined;
};

;// CONCATENATED MODULE: ./lib/plan/red-lines/index.ts
// Commands that no check has a reason to run. This guards against accidents and is no sandbox: a script or
// a variable can hide anything.





const RULES = [
    deletesEverything,
    formatsDisk,
    stopsMachine,
    runsDownload,
    forksWithoutEnd,
    opensPermissions,
    destroysGitWork,
    uploadsCredentials,
];
/** Why the command is refused, such as "it deletes the home folder recursively". Nothing is executed. */
function crossedRedLine(command) {
    const invocations = (0,red_lines_invocations/* invocationsIn */.J)(command);
    if (!invocations)
        return 'it is nested too deeply to be checked';
    for (const invocation of invocations) {
        for (const rule of RULES) {
            const reason = rule(invocation);
            if (reason)
                return reason;
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./lib/plan/plan.ts










/** A list or an object, as opposed to a command such as `[ -f x ]`, `[ "$a" = b ]` or `{ a; b; }`. */
const JSON_START = /^\s*(\{\s*"|\[\s*[{\]]|\[(\s*\n\s*)?")/;
/** What `verify` would run. It runs nothing. */
async function plan(project, options = {}) {
    return planFor((await snapshotWorkingTree(project)).policy, options);
}
function planFor(policy, { checks: written, source = 'user' }) {
    const refuse = (path, problem) => {
        throw new errors/* ClaimcheckError */.Fy('plan', (0,lib_validate/* sentence */.em)((0,lib_validate/* describePath */.NH)(['checks', ...path]), problem));
    };
    const added = asList(written).map(asMeant);
    if (added.length > limits/* LIMITS */.b.addedChecks) {
        refuse([], `has ${added.length} entries, and the limit is ${limits/* LIMITS */.b.addedChecks}. Join some, or list them in claimcheck.json`);
    }
    const checks = (0,check_list/* appendChecks */.EJ)(policy.checks, added, refuse);
    for (const [index, check] of checks.entries())
        refuseRedLine(check, index < policy.checks.length ? 'policy' : 'plan');
    const id = `plan-${(0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(checks)).digest('hex').slice(0, 12)}`;
    return { id, source: added.length > 0 ? source : policy.source, checks };
}
function refuseRedLine(check, code) {
    const harm = check.kind === 'command' && crossedRedLine(check.command);
    if (!harm)
        return;
    const remedy = 'Nothing was run. A check should only test; take that part out.';
    throw new errors/* ClaimcheckError */.Fy(code, `The check "${check.id}" (${(0,lib_text/* clipped */.cz)(check.command, 200)}) crosses a red line: ${harm}. ${remedy}`);
}
function asList(written) {
    if (written === undefined || written === null || written === '')
        return [];
    if (typeof written === 'string' && JSON_START.test(written)) {
        return asList((0,json/* parseJsonDocument */.d)(written, 'checks', 'plan').value);
    }
    return Array.isArray(written) ? written : [written];
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: ./lib/atomic-write.ts + 10 modules
var atomic_write = __nccwpck_require__(122);
// EXTERNAL MODULE: ./lib/evidence/read.ts
var read = __nccwpck_require__(2124);
// EXTERNAL MODULE: ./lib/evidence/schema.ts
var evidence_schema = __nccwpck_require__(6671);
;// CONCATENATED MODULE: ./lib/evidence/store.ts
// Reads the evidence folder: runs/<runId>.json, latest.json, and index.jsonl with a line for each run.
// The order of the index's lines is the order of the runs, whatever any clock says.





const NEWLINE = 0x0a;
function storeOf({ root }, { evidenceDir }) {
    const folder = (0,external_node_path_.join)(root, evidenceDir);
    const inside = (name) => (0,external_node_path_.join)(folder, name);
    return { root, folder, runs: inside('runs'), latest: inside('latest.json'), index: inside('index.jsonl') };
}
function runPath(store, runId) {
    return (0,external_node_path_.join)(store.runs, `${runId}.json`);
}
function store_readIndex(store) {
    try {
        return (0,files/* readBytes */.io)(store.index, Infinity) ?? Buffer.alloc(0);
    }
    catch (cause) {
        throw new errors/* ClaimcheckError */.Fy('storage', `${store.index} cannot be read: ${(0,errors/* messageOf */.bD)(cause)}.`, { cause });
    }
}
/** The ids of the runs, newest first: all, or those that ended or failed on one tree. Only their lines are parsed. */
function* runIds(store, fingerprint) {
    const index = store_readIndex(store);
    const needle = fingerprint ?? '"runId"';
    for (let end = index.length; end > 0;) {
        const at = index.lastIndexOf(needle, end - 1);
        if (at < 0)
            return;
        const lineEnd = index.indexOf(NEWLINE, at);
        end = index.lastIndexOf(NEWLINE, at) + 1;
        const runId = runIdOf(index.toString('utf8', end, lineEnd < 0 ? index.length : lineEnd));
        if (runId !== undefined)
            yield runId;
    }
}
/** Undefined for a line that a crash has torn. */
function runIdOf(line) {
    try {
        const { runId } = JSON.parse(line.trim());
        return typeof runId === 'string' && evidence_schema/* RUN_ID */.U.test(runId) ? runId : undefined;
    }
    catch {
        return undefined;
    }
}
/** The stored runs, newest first: all of them, or those of one tree. */
function* readRuns(store, fingerprint) {
    for (const runId of runIds(store, fingerprint)) {
        const path = runPath(store, runId);
        // An older pass must not take the place of a run that has gone.
        yield (0,read/* readEvidenceFile */.M)(path) ?? { path, damage: `${runId} is in the index, and its file is gone` };
    }
}
/** The newest run for a tree; failing that, the latest run, which will be stale. */
function newestFor(store, fingerprint) {
    const latest = (0,read/* readEvidenceFile */.M)(store.latest);
    if (latest?.damage !== undefined)
        return latest;
    const indexed = readRuns(store, fingerprint).next().value;
    if (latest?.evidence.workspace.fingerprint !== fingerprint)
        return indexed ?? latest ?? readRuns(store).next().value;
    if (indexed === undefined)
        return latest;
    // They differ after a crash between the two writes, and when latest.json came from a commit or an editor.
    const isLatestNewer = indexed.evidence &&
        indexed.evidence.digest !== latest.evidence.digest &&
        latest.evidence.finishedAt >= indexed.evidence.finishedAt;
    return isLatestNewer ? latest : indexed;
}

// EXTERNAL MODULE: ./lib/evidence/verdict.ts
var evidence_verdict = __nccwpck_require__(5455);
;// CONCATENATED MODULE: ./lib/evidence/save.ts
// Writes to the evidence folder. No step takes a lock, and a crash between any two leaves it sound.








const OWN_NAMES = /^(\.gitignore|\.gitkeep|\.DS_Store|runs|fetched|latest\.json|index\.jsonl)($|\.)/;
function serializeEvidence(evidence) {
    return `${JSON.stringify(evidence, null, 2)}\n`;
}
/** Makes the folder ready, so that a run which could not be recorded is refused before it starts. */
function prepareStore(store) {
    writing(store, () => {
        if (![store.folder, store.runs].every((folder) => (0,files/* staysInside */.No)(store.root, folder))) {
            throw new Error('it is a link that leaves the project');
        }
        if (!(0,external_node_fs_.existsSync)(store.runs) &&
            (0,external_node_fs_.existsSync)(store.folder) &&
            !(0,external_node_fs_.readdirSync)(store.folder).every((name) => OWN_NAMES.test(name))) {
            throw new Error('it holds other files, which the fingerprint would leave out');
        }
        (0,external_node_fs_.mkdirSync)(store.runs, { recursive: true });
        for (const folder of [store.folder, store.runs])
            (0,external_node_fs_.accessSync)(folder, external_node_fs_.constants.W_OK);
        const ignoreFile = (0,external_node_path_.join)(store.folder, '.gitignore');
        if (!(0,external_node_fs_.existsSync)(ignoreFile))
            (0,atomic_write/* writeAtomically */.v)(ignoreFile, '*\n');
    });
}
/** Records a run as the newest, and gives the path of its file. */
function saveEvidence(store, evidence) {
    // A check may have removed the folder, or put a link in its place.
    prepareStore(store);
    const path = runPath(store, evidence.runId);
    writing(store, () => {
        (0,atomic_write/* writeAtomically */.v)(path, serializeEvidence(evidence));
        appendToIndex(store, evidence);
        updateLatest(store);
    });
    return path;
}
function appendToIndex(store, evidence) {
    const { runId, createdAt, verdict, counts, workspace, digest } = evidence;
    const line = JSON.stringify({
        runId,
        createdAt,
        verdict,
        counts,
        fingerprint: workspace.fingerprint,
        digest,
        failedOn: (0,evidence_verdict/* failedOn */.L7)(evidence),
    });
    const isTorn = (store_readIndex(store).at(-1) ?? 0x0a) !== 0x0a;
    const fd = (0,external_node_fs_.openSync)(store.index, external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_APPEND | external_node_fs_.constants.O_CREAT | external_node_fs_.constants.O_NOFOLLOW);
    try {
        (0,external_node_fs_.writeFileSync)(fd, `${isTorn ? '\n' : ''}${line}\n`);
    }
    finally {
        (0,external_node_fs_.closeSync)(fd);
    }
}
/** Each writer looks again after it has written, so whichever writes last has written the last line's run. */
function updateLatest(store) {
    let written;
    for (let newest = runIds(store).next().value; newest && newest !== written; newest = runIds(store).next().value) {
        const text = (0,files/* readText */.yR)(runPath(store, newest), limits/* LIMITS */.b.evidenceBytes);
        if (text !== undefined)
            (0,atomic_write/* writeAtomically */.v)(store.latest, text);
        written = newest;
    }
}
function writing(store, action) {
    try {
        action();
    }
    catch (cause) {
        const remedy = 'Mend that, or set another evidenceDir in claimcheck.json. Earlier evidence is untouched.';
        throw new errors/* ClaimcheckError */.Fy('storage', `Evidence cannot be stored in ${store.folder}: ${(0,errors/* messageOf */.bD)(cause)}. ${remedy}`, { cause });
    }
}

;// CONCATENATED MODULE: ./lib/version.ts
/** A test keeps this equal to package.json, which the bundles must not depend on finding. */
const PLUGIN = { name: 'dsh-claimcheck', version: '1.0.0' };

// EXTERNAL MODULE: ./lib/evidence/digest.ts + 1 modules
var digest = __nccwpck_require__(7390);
// EXTERNAL MODULE: ./lib/evidence/types.ts
var types = __nccwpck_require__(819);
;// CONCATENATED MODULE: ./lib/evidence/seal.ts





function sealEvidence(draft) {
    const { createdAt, finishedAt, session, workspace, plan, checks, cancelled } = draft;
    const counts = (0,evidence_verdict/* countsOf */.mQ)(checks);
    const fields = {
        schema: types/* EVIDENCE_SCHEMA */.m,
        runId: `run-${Date.parse(createdAt).toString(36)}-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`,
        createdAt,
        finishedAt,
        verdict: (0,evidence_verdict/* verdictOf */.Vj)(draft),
        summary: summarize(draft, counts),
        plugin: PLUGIN,
        session,
        workspace,
        plan,
        counts,
        checks,
        ...(cancelled && { cancelled }),
    };
    return { ...fields, digest: (0,digest/* artifactDigest */.F)(fields) };
}
function summarize({ checks, cancelled, workspace }, counts) {
    const undecided = counts.unknown + counts.error;
    return [
        `${counts.pass} of ${counts.total} ${counts.total === 1 ? 'check' : 'checks'} passed`,
        counts.fail > 0 && `${counts.fail} failed`,
        undecided > 0 && `${undecided} gave no result`,
        !checks.some((check) => check.required) && 'none is required',
        !!workspace.moved?.length && 'the tree changed during the run',
        cancelled && 'the run was cancelled',
    ]
        .filter(Boolean)
        .join('; ');
}

;// CONCATENATED MODULE: ./lib/fingerprint/recorded.ts




function recordTree({ fingerprint, tree, branch }) {
    const detail = { head: tree.head, branch, dirtyFiles: tree.changes.size };
    if (tree.changes.size > limits/* LIMITS */.b.recordedChanges)
        return { fingerprint, detail };
    const changes = [...tree.changes].map(([path, entry]) => ({ path, ...entry }));
    return { fingerprint, detail, changes: changes.sort((a, b) => (a.path < b.path ? -1 : 1)) };
}
/** The recorded tree, unless git no longer has what it takes to describe it. */
async function restoreTree(repository, { fingerprint, detail: { head = null }, changes }, present) {
    if (changes &&
        (head === null || head === present.head || (await repository?.objects.resolve(head, 'commit')))) {
        return { head, changes: new Map(changes.map(({ path, mode, id }) => [path, (0,git_objects/* entryOf */.Ms)(mode, id)])) };
    }
    // The content may have been committed since.
    return (await repository?.objects.resolve(fingerprint, 'tree'))
        ? { head: fingerprint, changes: new Map() }
        : undefined;
}
/** The paths that differ from a recorded tree. Empty when they cannot be named. */
async function changedSince(repository, recorded, present) {
    const tree = await restoreTree(repository, recorded, present.tree);
    const paths = tree ? await (0,fingerprint_tree/* changedPaths */.vl)(repository, tree, present.tree) : [];
    return paths.filter((path) => !(0,git_paths/* isUnder */.Jo)(path, present.excluded));
}

// EXTERNAL MODULE: ./lib/plan/definition.ts
var plan_definition = __nccwpck_require__(1103);
// EXTERNAL MODULE: ./lib/judge/findings/watched.ts
var watched = __nccwpck_require__(2587);
;// CONCATENATED MODULE: ./lib/judge/base.ts
// What a base branch adds to a judgement: checks that it has gained, its signers, and findings.








/** Git is asked for the merge base, unless the caller knows it and has fetched no history. */
async function compareWithBase(project, head, base, mergeBase) {
    const tip = await (0,lib_project/* repositoryOf */._M)(project).objects.commitOf(base);
    const fork = mergeBase ?? (await findMergeBase(project, head, tip, base));
    const [atFork, atTip = atFork] = await Promise.all([
        readVersion(project, fork, head.policy),
        tip === fork ? undefined : readVersion(project, tip, head.policy),
    ]);
    const tipPolicy = atTip === atFork || atTip.fault !== undefined ? undefined : atTip.policy;
    const known = new Set(requiredOf(atFork.policy).map(plan_definition/* definitionOf */.F));
    // A branch that mends the base's policy must be able to pass, but only a person can say what was meant.
    const unreadable = [...new Set([atFork.fault, atTip.fault])].flatMap((fault) => fault === undefined
        ? []
        : [
            {
                kind: 'policy-loosened',
                path: project.prefix + plan_defaults/* POLICY_FILE */.C,
                detail: `the base's policy cannot be read: ${fault}`,
            },
        ]);
    return {
        gained: atTip.fault === undefined
            ? requiredOf(atTip.policy).filter((check) => !known.has((0,plan_definition/* definitionOf */.F)(check)))
            : [],
        signers: atTip.policy.signers,
        findings: async (evidenceExcluded) => [
            ...unreadable,
            ...(await findingsBetween(project, atFork, head, { evidenceExcluded, tipPolicy })),
        ],
    };
}
/** The findings in what is not yet committed. */
async function uncommittedFindings(project, snapshot) {
    const { head, changes } = snapshot.tree;
    const isOfInterest = (path) => snapshot.policy.protectedPaths.length > 0 || (0,watched/* isWatched */.Df)(path);
    if (head === null || ![...changes.keys()].some(isOfInterest))
        return [];
    return findingsBetween(project, await readVersion(project, head, snapshot.policy), snapshot);
}
async function findingsBetween(project, before, after, extras = {}) {
    const paths = await (0,fingerprint_tree/* changedPaths */.vl)(project.repository, before.tree, after.tree);
    // Loading the parsers would add a fifth to a turn's end, so a change that can hold no finding goes without.
    const canHoldFinding = (extras.evidenceExcluded ?? extras.tipPolicy) !== undefined ||
        before.policy.protectedPaths.length > 0 ||
        paths.some(watched/* isWatched */.Df) ||
        JSON.stringify(before.policy) !== JSON.stringify(after.policy);
    if (!canHoldFinding)
        return [];
    const { findWeakenings } = await Promise.all(/* import() */[__nccwpck_require__.e(6), __nccwpck_require__.e(662)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1662));
    return findWeakenings({ root: project.prefix, paths, before, after, ...extras });
}
function requiredOf({ checks }) {
    return checks.filter((check) => check.required);
}
async function readVersion(project, commit, standIn) {
    try {
        return await snapshotCommit(project, commit);
    }
    catch (error) {
        if (!(error instanceof errors/* ClaimcheckError */.Fy && error.code === 'policy'))
            throw error;
        const tree = { head: commit, changes: new Map() };
        return {
            tree,
            source: sourceOf(project.repository, tree),
            policy: { ...standIn, signers: [] },
            fault: error.message,
        };
    }
}
async function findMergeBase(project, head, tip, name) {
    const { exitCode, stdout } = await (0,lib_project/* repositoryOf */._M)(project).git.attempt([
        'merge-base',
        tip,
        head.tree.head ?? 'HEAD',
    ]);
    if (exitCode === 0)
        return stdout.trim();
    throw new errors/* ClaimcheckError */.Fy('git', `No history is shared with ${name}. In a shallow clone, run \`git fetch --unshallow\`.`);
}

;// CONCATENATED MODULE: ./lib/report/printable.ts
// Makes recorded text fit to show: nothing in it can steer a terminal or reorder the words around it.
// eslint-disable-next-line no-control-regex -- a colour code starts with the escape character
const COLOUR = /\x1b\[[\d;]*m/g;
// eslint-disable-next-line no-control-regex -- Cc and Bidi_Control, spelled out because \p is slow to load
const UNPRINTABLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
/** Keeps line feeds and tabs. Any other control character leaves a visible mark, so that none hides. */
function printable_printable(text) {
    return text.replace(COLOUR, '').replace(/\r\n?/g, '\n').replace(UNPRINTABLE, '\ufffd').toWellFormed();
}
/** One printable line of at most `bytes` in UTF-8. Line ends stay visible, since they change what a command does. */
function printable_oneLine(text, bytes) {
    const line = printable_printable(text).trim().replaceAll('\t', ' ').replaceAll('\n', ' ↵ ');
    if (Buffer.byteLength(line) <= bytes)
        return line;
    const { read } = new TextEncoder().encodeInto(line, new Uint8Array(Math.max(0, bytes - 3)));
    return `${line.slice(0, read).trim()}…`;
}
/** The printable end of the text, in at most `bytes`, from the start of a line where there is one. */
function printable_tailOf(text, bytes) {
    const whole = printable_printable(text).trimEnd();
    const encoded = Buffer.from(whole);
    if (encoded.length <= bytes)
        return whole;
    // The cut may fall inside a character, whose remains decode as replacement marks.
    const end = encoded.toString('utf8', encoded.length - Math.max(0, bytes - 4)).replace(/^\ufffd+/, '');
    const nextLine = end.indexOf('\n');
    return `…${nextLine >= 0 && nextLine < end.length / 2 ? end.slice(nextLine) : end}`;
}

;// CONCATENATED MODULE: ./lib/verify/output/spans.ts
const MASK = '[masked]';
function secretSpan(start, end) {
    return { start, end, replacement: MASK };
}
/** Where a global pattern matches. */
function spansOf(text, pattern, replacement = MASK) {
    return Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
        start: index,
        end: index + found.length,
        replacement,
    }));
}
/** `text.slice(from, to)` with the spans replaced. Spans that overlap become one, so none leaves a rest. */
function replaceSpans(text, spans, from, to) {
    let result = '';
    let position = from;
    let last;
    for (const { start, end, replacement } of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
        if (end <= position || start >= to)
            continue;
        if (start > position || replacement !== last)
            result += text.slice(position, start) + replacement;
        position = end;
        last = replacement;
    }
    return result + text.slice(position, to);
}

;// CONCATENATED MODULE: ./lib/verify/masked-plan.ts


const WRITTEN_FIELDS = ['title', 'command', 'contains', 'requirement'];
/**
 * The plan as it is recorded. An added check may hold a secret, as in `curl -H "Authorization: …"`. The
 * policy's are in the repository already, and must stay as they are to be recognised.
 */
async function maskedPlan(plan, policy, masker) {
    const checks = plan.checks.slice(0, policy.checks.length);
    const renamed = new Map();
    for (const check of plan.checks.slice(policy.checks.length)) {
        const fields = { ...check };
        let secretive;
        for (const name of WRITTEN_FIELDS) {
            const text = fields[name];
            if (text === undefined)
                continue;
            const masked = await masker.mask(text);
            if (masked !== text && masked.includes(MASK))
                secretive = masked;
            fields[name] = masked;
        }
        // A derived id or title can hold a part of the secret that is too short to be recognised.
        if (secretive !== undefined) {
            renamed.set(check.id, `masked-${checks.length + 1}`);
            fields.title = (0,lib_text/* clipped */.cz)(secretive, 300);
        }
        checks.push({ ...check, ...fields });
    }
    const finalId = (id) => renamed.get(id) ?? id;
    const withFinalIds = (check) => ({
        ...check,
        id: finalId(check.id),
        ...(check.kind === 'command' && check.needs && { needs: check.needs.map(finalId) }),
    });
    return { ...plan, checks: checks.map(withFinalIds) };
}

;// CONCATENATED MODULE: ./lib/verify/output/private-keys.ts

const FIRST_LINE = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
// Between these may lie headers, indentation, quotes or a log's prefixes.
const ROW = /[^]{0,200}?[A-Za-z\d+/]{32,}=*/y;
const LAST_LINE = /[^]{0,200}?-----END [A-Z\d ]{0,40}-----/y;
const CUT_ROW = /(?:\\n|\n *)(?=[a-z]*[A-Z\d+/])[A-Za-z\d+/=]+(?=$|['"…]|\.\.\.)/my;
/** A key is its first line, its rows of base64, and its last line if that was printed. With no row, it is a mention. */
function findPrivateKeys(text) {
    const endOf = (pattern, start) => {
        pattern.lastIndex = start;
        return pattern.test(text) ? pattern.lastIndex : Infinity;
    };
    const spans = [];
    let end = 0;
    for (const { index, 0: firstLine } of text.matchAll(FIRST_LINE)) {
        if (index < end)
            continue;
        const start = index + firstLine.length;
        end = start;
        while (endOf(ROW, end) < endOf(LAST_LINE, end))
            end = endOf(ROW, end);
        if (end === start)
            continue;
        end = [endOf(LAST_LINE, end), endOf(CUT_ROW, end)].find(Number.isFinite) ?? end;
        spans.push(secretSpan(index, end));
    }
    return spans;
}

;// CONCATENATED MODULE: ./lib/verify/output/tokens.ts
// Secrets that are known by their shape.


const PASSWORD_IN_URL = /(?=[^\s/])(?<=:\/\/[^\s:/"'<>]{0,256}:)(?!\d{1,5}[?#])[^\s/"<>]{1,2048}(?=@[\w[])/g;
/** Shapes that secretlint's rule set lacks, or reports only in part. */
const MORE_SHAPES = [
    /(?<![A-Z\d])(?:AKIA|ASIA)[A-Z\d]{16}(?![A-Z\d])/g, // AWS key id
    /[\w+/]{40}(?<=secret_?access_?key\W{1,8}[\w+/]{40})/gi, // AWS secret key
    /(?<=https?:\/\/)[A-Za-z\d]{32,256}(?=@)/g, // A token as a URL's user
    /AIza[\w-]{35}/g, // Google
    /\bsk-(?:[a-z]{2,8}-){0,2}(?=[\w-]{0,64}[A-Za-z\d]{20})[\w-]{32,512}/g, // DeepSeek, and all in OpenAI's style
    /\b[sr]k_(?:live|test)_[A-Za-z\d]{24,256}/g, // Stripe
    /\bpypi-AgE[\w-]{50,1024}/g,
    /(?<![\w-])eyJ[\w-]{10,2048}\.eyJ[\w-]{10,8192}\.[\w-]{10,2048}/g, // JSON Web Token
];
/** A short word in this place is prose, or an `undefined` that explains a failure. */
const AUTHORIZATION = /(?<=authorization\W{1,8}(?:bearer|basic|token) |_authToken=)(?![a-z]{1,11}\b)[\w.~+/=-]{8,}/gi;
/** Every shape above and in the rule set has a run like this, and most output has none. */
const COULD_HOLD_TOKEN = /[A-Za-z\d]{20}|[_.-](?=[\w-]{0,19}[A-Z\d])[\w-]{20}|xox.-|xapp-|hooks\.slack/;
/** These judge whole files, obey comments in the text, or are covered more widely here. */
const UNUSED_RULES = /-(aws|gcp|basicauth|database-connection-string|privatekey|filter-comments)$/;
async function findTokens(text) {
    const spans = [
        ...spansOf(text, PASSWORD_IN_URL),
        ...spansOf(text, AUTHORIZATION),
        ...findPrivateKeys(text),
    ];
    if (!COULD_HOLD_TOKEN.test(text))
        return spans;
    // The rules want no letter before a token, but `\n`, `%3D` and Chinese text all end in one.
    const spaced = text.replace(/\\[nrt]|%[\dA-F]{2}|[^ -~\n]+/g, ({ length }) => ' '.repeat(length));
    return [...spans, ...MORE_SHAPES.flatMap((shape) => spansOf(spaced, shape)), ...(await lint(spaced))];
}
// The rules are called without secretlint's core, which keeps timing marks for the life of the process.
async function lint(content) {
    const { rules } = await __nccwpck_require__.e(/* import() */ 577).then(__nccwpck_require__.bind(__nccwpck_require__, 1577));
    const spans = [];
    for (const rule of rules) {
        if (UNUSED_RULES.test(rule.meta.id))
            continue;
        const scanner = rule.create({ createTranslator: () => () => undefined, report: ({ range }) => spans.push(secretSpan(...range)) }, {});
        await scanner.file({ content, filePath: 'output' });
    }
    return spans;
}

;// CONCATENATED MODULE: ./lib/verify/output/terminal.ts
/* eslint-disable no-control-regex -- Control characters are this file's subject. */
// util.stripVTControlCharacters differs between Node versions, and leaves parts of links and titles behind.
const ESCAPE = /\x1b(?:\[[0-?]{0,64}[ -/]{0,8}[@-~]|[\]P_][^\x07\x1b\n]{0,4096}(?:\x07|\x1b\\)|[ -/]{0,8}[0-~])/g;
const UNFINISHED_ESCAPE = /\x1b(?:\[[0-?]{0,64}[ -/]{0,8}|[\]P_][^\x07\x1b\n]{0,4096}\x1b?|[ -/]{0,8})$/;
const LONGEST_ESCAPE = 4100;
const TO_FIRST_COLUMN = /\x1b\[[01]?G/g;
/** All but tab and the line ends; also the invisible characters that reorder text or split a word. */
const CONTROL = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ufeff]+/g;
const OVERWRITTEN = /^[^\n]*\r(?=[^\n])/gm;
/** A line is passed on in pieces once it is this long. */
const LONGEST_LINE = 32 * 1024;
/** The text without escapes and control characters. Each run of carriage returns leaves one, unless it ends a line. */
function withoutControls(text) {
    const plain = text.includes('\x1b') ? text.replace(TO_FIRST_COLUMN, '\r').replace(ESCAPE, '') : text;
    return withSingleReturns(plain.replace(CONTROL, ''));
}
function withSingleReturns(text) {
    return text.includes('\r') ? text.replace(/\r\r+/g, '\r').replaceAll('\r\n', '\n') : text;
}
/** Turns a stream written for a terminal into plain lines. Of a redrawn line, the last state is kept. */
class Terminal {
    #escape = '';
    #line = '';
    #lineIsContinued = false;
    /** Returns the text that nothing later can change. */
    read(text) {
        const input = this.#escape + text;
        this.#escape = UNFINISHED_ESCAPE.exec(input.slice(-LONGEST_ESCAPE))?.[0] ?? '';
        let plain = this.#line + withoutControls(input.slice(0, input.length - this.#escape.length));
        if (plain.includes('\r')) {
            // The start of a continued line is out of reach, and to drop only its end could leave half of a secret.
            plain = withSingleReturns(plain);
            if (this.#lineIsContinued)
                plain = plain.replace(/^([^\r\n]*)\r(?=[^\n])/, '$1\n');
            plain = plain.replace(OVERWRITTEN, '');
        }
        let end = plain.lastIndexOf('\n') + 1;
        if (end > 0)
            this.#lineIsContinued = false;
        if (plain.length - end > LONGEST_LINE) {
            end = plain.length - (plain.endsWith('\r') ? 1 : 0);
            this.#lineIsContinued = true;
        }
        this.#line = plain.slice(end);
        return plain.slice(0, end);
    }
    /** Returns the last line, if it had no line end. */
    end() {
        return this.#line.replace('\r', '');
    }
}

;// CONCATENATED MODULE: ./lib/verify/output/variables.ts
// Which variables hold secrets, and where their values appear in a text.



// Names are compared in upper case, with `_` between their words.
const PASSWORD_NAME = /(PASSWORD|PASSWD|PASSPHRASE|(^|_)PASS|_PWD|_PW)(_|$)/;
const SECRET_NAME = /(TOKEN|SECRET|CREDENTIAL|(API|ACCESS|AUTH|SECRET|PRIVATE|MASTER)KEY|(^|_)(KEY|PAT|AUTH|AUTHORIZATION|BEARER|COOKIE|CREDS|JWT|SALT|DSN|WEBHOOK|CONNECTION_STRING))S?\d*(_|$)/;
/** Names that speak of a secret, and hold something else. */
const SETTING_NAME = /_(FILE|PATH|DIR|SOCK|NAME|TYPE|MODE|METHOD|PROVIDER|HELPER|BACKEND|STORE|USER|USERNAME|HOST|DOMAIN|ENDPOINT|HEADER_NAME|PREFIX|ALGORITHM|ISSUER|AUDIENCE|REGION|TTL|EXPIRY)$|(AUTH|TOKEN)_UR[LI]$|(PUBLIC|PUBLISHABLE|CACHE)_KEY$|^GIT_CONFIG_KEY_|^npm_package_/i;
const SHORTEST_SECRET = 6;
/** Defaults and switches. They guard nothing, and to mask them would garble ordinary output. */
const TRIVIAL_VALUE = /^(enabled?|disabled?|default|required|optional|undefined|secret|password|changeme|example|testing|development|production|localhost|postgres|postgresql|mariadb|mongodb|rabbitmq)$/i;
const PATH_START = /^(~|\.{0,2}|[a-z]:)[\\/]/i;
const KEY_FILE = /^[\w./\\-]+\.(pem|key|json|p12|pfx|crt|txt)$/;
/** A piece of a random value that is this long is masked on its own: runners shorten, wrap and diff values. */
const PIECE = 10;
const WORD = /[\w+/-]{10,}/g;
/** `NAME=value`, or one quoted word after `NAME = ` or `NAME: `, as a program prints its environment. */
const ASSIGNMENT = /\b([A-Z][A-Z\d_]{2,80})(?:=["']([^"'\n]+)|=([^\s"']+)|["']?(?:: ?| = )["']([^\s"']+)(?=["']))/g;
class SecretValues {
    longest;
    #spellings;
    #pieces = new Set();
    constructor(env) {
        const values = Object.entries(env).flatMap(([name, value]) => secretsIn(name, value?.trim() ?? ''));
        this.#spellings = [...new Set(values.flatMap(spellingsOf))];
        this.longest = this.#spellings.reduce((most, { length }) => Math.max(most, length), 0);
        for (const word of values.flatMap((value) => value.match(WORD) ?? [])) {
            if (word.length < 16 || !looksRandom(word))
                continue;
            for (let at = 0; at + PIECE <= word.length; at++)
                this.#pieces.add(word.slice(at, at + PIECE));
        }
    }
    find(text) {
        const spans = [];
        for (const spelling of this.#spellings) {
            for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + 1)) {
                spans.push(secretSpan(at, at + spelling.length));
            }
        }
        // As `env` or `cat .env` prints them: a check can read secrets that were never in our environment.
        for (const { index, 0: whole, 1: name = '', 2: quoted, 3: bare, 4: word } of text.matchAll(ASSIGNMENT)) {
            const value = quoted ?? bare ?? word ?? '';
            if (!secretsIn(name, value).includes(value) || /^[$%<[{]/.test(value))
                continue;
            spans.push(secretSpan(index + whole.length - value.length, index + whole.length));
        }
        if (this.#pieces.size === 0)
            return spans;
        for (const { index, 0: word } of text.matchAll(WORD)) {
            for (let at = index; at + PIECE <= index + word.length; at++) {
                if (this.#pieces.has(text.slice(at, at + PIECE)))
                    spans.push(secretSpan(at, at + PIECE));
            }
        }
        return spans;
    }
}
function secretsIn(variable, value) {
    const name = variable
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .replace(/\W/g, '_')
        .toUpperCase();
    // A number is a password only by name: MAX_TOKENS is a setting.
    const isSecret = PASSWORD_NAME.test(name) || (SECRET_NAME.test(name) && !/^[\d.]{1,11}$/.test(value));
    const secrets = value.match(PASSWORD_IN_URL) ?? [];
    if (isSecret && !SETTING_NAME.test(name) && !isPath(value))
        secrets.push(value);
    return secrets.filter((secret) => secret.length >= SHORTEST_SECRET && !TRIVIAL_VALUE.test(secret));
}
function isPath(value) {
    // One base64 key in 64 starts with a slash.
    return KEY_FILE.test(value) || (PATH_START.test(value) && (/[.\\]/.test(value) || !looksRandom(value)));
}
/** Keys switch between small letters, capitals and digits far more often than words do. */
function looksRandom(text) {
    return (text.match(/[a-z][A-Z]|[A-Za-z]\d/g)?.length ?? 0) >= Math.max(3, text.length / 16);
}
/** The ways in which programs print a value. Lines count singly, because runners indent them. */
function spellingsOf(value) {
    const plain = withoutControls(value);
    const lines = plain.split(/[\r\n]/).map((line) => line.trim());
    return [
        plain,
        ...lines.filter((line) => line.length >= 8),
        JSON.stringify(value).slice(1, -1),
        encodeURIComponent(value.toWellFormed()),
        Buffer.from(value).toString('base64').replace(/==?$/, ''),
    ].filter((spelling) => spelling.length >= SHORTEST_SECRET);
}

;// CONCATENATED MODULE: ./lib/verify/output/secrets.ts



/** Longer than any token, and than a 16,384-bit private key. */
const LONGEST_SHAPE = 16 * 1024;
function createMasker(env, home) {
    const values = new SecretValues(env);
    const homeFolder = homePattern(home);
    return {
        reach: Math.max(values.longest, LONGEST_SHAPE),
        async mask(text, from = 0, to = text.length) {
            const homes = homeFolder ? spansOf(text, homeFolder, '~') : [];
            const spans = [...values.find(text), ...(await findTokens(text)), ...homes];
            return replaceSpans(text, spans, from, to).toWellFormed();
        },
    };
}
/** Matches the home folder as a whole path or as the start of one, with any kind of slash. */
function homePattern(home) {
    const drive = /^([a-z]):/i.exec(home)?.[1];
    const names = home.slice(drive ? 2 : 0).match(/[^\\/]+/g);
    if (!names)
        return undefined;
    const path = names
        .map((name) => String.raw `(?:/|\\\\?)` + name.replace(/[$(-+.?[\]^{|}]/g, '\\$&'))
        .join('');
    // Git Bash writes C:\ as /c/. A path can follow a flag (-I/home/me) or an escaped line end.
    const start = String.raw `(?:(?<![\w.~-])|(?<=-[A-Z]|\\[nt]))` + (drive ? `(?:${drive}:|/${drive})` : '');
    return new RegExp(start + path + String.raw `(?![\w-]|\.\w)`, drive ? 'gi' : 'g');
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(8474);
// EXTERNAL MODULE: ./lib/process/environment.ts
var environment = __nccwpck_require__(9989);
;// CONCATENATED MODULE: external "node:string_decoder"
const external_node_string_decoder_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");
;// CONCATENATED MODULE: ./lib/verify/output/excerpt.ts
const CUT = '\n[… output cut …]\n';
/** Runners print their failures and totals last, so the tail gets the rest. */
const HEAD_SHARE = 1 / 4;
/** A cut moves this far, at most, to fall between two lines. */
const SLACK = 200;
/** Keeps the head and the tail of a text of any length, with enough around them to recognise a secret. */
class Excerpt {
    maxBytes;
    masker;
    #room;
    #head = '';
    #tail = [];
    #tailLength = 0;
    #hasGap = false;
    constructor(maxBytes, masker) {
        this.maxBytes = maxBytes;
        this.masker = masker;
        this.#room = maxBytes + masker.reach;
    }
    add(text) {
        const free = this.#room - this.#head.length;
        this.#head += text.slice(0, free);
        if (text.length <= free)
            return;
        this.#tail.push(text.slice(free));
        this.#tailLength += text.length - free;
        while (this.#tailLength - (this.#tail[0]?.length ?? 0) >= this.#room) {
            this.#tailLength -= this.#tail.shift()?.length ?? 0;
            this.#hasGap = true;
        }
    }
    async finish() {
        const { masker, maxBytes } = this;
        const rest = this.#tail.join('');
        if (this.#hasGap) {
            const tail = await masker.mask(rest.slice(-this.#room), masker.reach);
            return this.#joined(await masker.mask(this.#head, 0, maxBytes), tail);
        }
        const output = await masker.mask(this.#head + rest);
        return Buffer.byteLength(output) > maxBytes
            ? this.#joined(output, output)
            : { output, outputTruncated: false };
    }
    #joined(head, tail) {
        const cut = this.maxBytes < Buffer.byteLength(CUT) ? '' : CUT;
        const bytes = this.maxBytes - Buffer.byteLength(cut);
        const headBytes = Math.floor(bytes * HEAD_SHARE);
        return {
            output: firstBytes(head, headBytes) + cut + lastBytes(tail, bytes - headBytes),
            outputTruncated: true,
        };
    }
}
function firstBytes(text, bytes) {
    const head = text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
    const lineEnd = head.lastIndexOf('\n');
    return lineEnd > 0 && head.length - lineEnd < SLACK ? head.slice(0, lineEnd) : head;
}
function lastBytes(text, bytes) {
    const encoded = Buffer.from(text);
    let start = Math.max(0, encoded.length - bytes);
    while ((encoded[start] ?? 0) >> 6 === 0b10)
        start++; // The middle of a character.
    const tail = encoded.toString('utf8', start);
    const lineStart = tail.indexOf('\n') + 1;
    return lineStart < Math.min(SLACK, tail.length / 2) ? tail.slice(lineStart) : tail;
}

;// CONCATENATED MODULE: ./lib/verify/output/failures.ts


const MOST = { failures: 10, nameLength: 200, messageLength: 600, lines: 12, lineLength: 240, places: 30 };
/** The first distinct failures, masked, shortened, and with their files. */
async function describeFailures(sightings, masker, locator) {
    const failures = [];
    for (const [rule, sighting] of sightings) {
        const clue = rule.read(sighting);
        if (!clue)
            continue;
        const failure = await describe(clue, masker, locator);
        const fields = clue.repeats ? [clue.repeats] : ['name', 'file', 'line', 'message'];
        if (failures.some((earlier) => fields.every((field) => earlier[field] === failure[field])))
            continue;
        if (failures.push(failure) === MOST.failures)
            break;
    }
    return failures;
}
async function describe(clue, masker, locator) {
    // Masking comes before any cut, which could leave a part of a secret that is no longer recognised.
    const safe = (text) => masker.mask(withoutControls(text));
    const own = await ownPlaces(clue, locator);
    // The outermost place is the test itself. Where the error was raised goes into the message.
    const test = own.findLast(({ line }) => line) ?? own.at(-1);
    const place = test?.isCertain ? test : undefined;
    const origin = own[0]?.path === place?.path ? undefined : own[0];
    const note = origin
        ? `\nat ${(0,lib_text/* clipped */.cz)(await safe(origin.path), MOST.nameLength)}${origin.line ? `:${origin.line}` : ''}`
        : '';
    return {
        name: (0,lib_text/* clipped */.cz)(await safe(clue.name), MOST.nameLength),
        ...(place && { file: await safe(place.path) }),
        ...(place?.line && { line: place.line }),
        message: (shortened(await safe(clue.message)) || 'Failed, with no message.') + note,
    };
}
/** The places in the project's own code. One that several packages could mean stays as it was printed. */
async function ownPlaces({ places, folderHint }, locator) {
    const onDisk = [];
    const notOnDisk = [];
    // Of a deep stack, only the two ends matter.
    const ends = places.filter((_, index) => index < MOST.places || index >= places.length - MOST.places);
    for (const { path, line } of ends) {
        const [file, another] = await locator.filesFor(path, folderHint);
        if (!file)
            continue;
        const place = { path: another ? path : file, line: Number.isSafeInteger(line) ? line : undefined };
        (locator.has(file) ? onDisk : notOnDisk).push({ ...place, isCertain: !another });
    }
    return onDisk.length > 0 ? onDisk : notOnDisk;
}
function shortened(message) {
    let lines = message
        .split('\n')
        .map((line) => line.trimEnd())
        .filter(Boolean);
    const indent = lines[0]?.search(/\S/) ?? 0;
    lines = lines.map((line) => (0,lib_text/* clipped */.cz)(line.slice(Math.min(indent, line.search(/\S/))), MOST.lineLength));
    // In a long diff, the lines that differ hold the cause.
    const isChange = (line) => /^ *[-+] /.test(line);
    if (lines.length > MOST.lines && lines.some(isChange))
        lines = lines.filter((line, index) => index < 3 || isChange(line));
    return (0,lib_text/* clipped */.cz)(lines.slice(0, MOST.lines).join('\n') + (lines.length > MOST.lines ? '\n…' : ''), MOST.messageLength);
}

;// CONCATENATED MODULE: external "node:fs/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");
;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: ./lib/verify/output/locate.ts
// Runners print paths relative to a package, a module or a workspace. Evidence has them relative to the top.




const NOT_OWN_CODE = /^node:|^<|(^|\/)(node_modules|site-packages|dist-packages)\/|^_testmain\.go$/;
const UNSEARCHED_FOLDER = /^(\..*|node_modules|target|vendor|venv|__pycache__)$/;
const MOST_FOLDERS = 2000;
const LONGEST_PATH = 1024;
class Locator {
    cwd;
    top;
    #folders;
    constructor(cwd, top) {
        this.cwd = cwd;
        this.top = top;
    }
    /** The files that a printed path can mean: none if it is not the project's own, and several if that is unclear. */
    async filesFor(printed, folderHint = '') {
        const path = plainPath(printed);
        if (path.length > LONGEST_PATH || NOT_OWN_CODE.test(path))
            return [];
        const files = (0,external_node_path_.isAbsolute)(path) ? [path] : await this.#search(path, folderHint);
        return files.flatMap((file) => this.#fromTop(file) ?? []);
    }
    has(file) {
        return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.top, file));
    }
    async #search(path, folderHint) {
        const hint = folderHint.split('/');
        const below = hint.map((_, index) => (0,external_node_path_.join)(this.cwd, ...hint.slice(index)));
        const above = (0,external_node_path_.relative)(this.top, this.cwd)
            .split(external_node_path_.sep)
            .map((_, index) => (0,external_node_path_.join)(this.cwd, '../'.repeat(index + 1)));
        const found = (folders) => folders.map((folder) => (0,external_node_path_.join)(folder, path)).filter(external_node_fs_.existsSync);
        const [near] = found([...below, this.cwd, ...above]).filter((file) => this.#fromTop(file));
        if (near)
            return [near];
        const anywhere = found(await (this.#folders ??= foldersUnder(this.cwd)));
        return anywhere.length > 0 ? [...new Set(anywhere)] : [(0,external_node_path_.resolve)(this.cwd, path)];
    }
    #fromTop(file) {
        // Most runners print real paths, and the top may have been reached through a link.
        const tops = (0,external_node_fs_.existsSync)(this.top) ? [this.top, (0,external_node_fs_.realpathSync)(this.top)] : [this.top];
        const paths = tops.map((top) => (0,external_node_path_.relative)(top, file).replaceAll(external_node_path_.sep, '/'));
        return paths.find((path) => !/^(\.\.(\/|$)|$)/.test(path) && !(0,external_node_path_.isAbsolute)(path));
    }
}
function plainPath(printed) {
    try {
        return (printed.startsWith('file://') ? (0,external_node_url_namespaceObject.fileURLToPath)(printed) : printed).replaceAll('\\', '/');
    }
    catch {
        return printed;
    }
}
/** Nearest first, since packages lie close to the top. */
async function foldersUnder(start) {
    const folders = [start];
    for (const folder of folders) {
        if (folders.length > MOST_FOLDERS)
            break;
        for (const entry of await (0,promises_namespaceObject.readdir)(folder, { withFileTypes: true }).catch(() => [])) {
            if (entry.isDirectory() && !UNSEARCHED_FOLDER.test(entry.name))
                folders.push((0,external_node_path_.join)(folder, entry.name));
        }
    }
    return folders;
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/format.ts
/** The text before the first match of `end`. */
function upTo(text, end) {
    return text.slice(0, end.exec(text)?.index);
}
function lastMatch(text, pattern) {
    return [...text.matchAll(pattern)].at(-1);
}
/** The places that a global pattern finds, with a path and a line as its groups. */
function placesIn(text, pattern) {
    return Array.from(text.matchAll(pattern), ([, path = '', line]) => ({ path, line: Number(line) }));
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/cargo.ts

const PANIC = /^thread '([^'\n]+)'(?: \(\d+\))? panicked at (.+):(\d+):\d+:$/m;
const cargo = {
    counts,
    failures: [
        { cue: /---- (.+) stdout ----$/, read: readSection },
        { cue: PANIC, read: readPanic },
        {
            cue: /(error(?:\[E\d+\])?): (.+)\n +--> (.+):(\d+):\d+$/,
            read: ({ match: [, name = '', title = '', path = '', line], after }) => ({
                name,
                // The label under the marked source often holds the cause.
                message: `${title}\n${/^ +\| +\^+ (.+)/m.exec(upTo(after, /\n\n/))?.[1] ?? ''}`,
                places: [{ path, line: Number(line) }],
            }),
        },
    ],
};
function counts(tally) {
    // A test program with a harness of its own prints no result line, and stays uncounted.
    let isAwaited = false;
    return [
        {
            cue: / {5}Running (?:unittests )?\S+\.rs \(/,
            read() {
                tally.uncounted++;
                isAwaited = true;
            },
        },
        { cue: / {3}Doc-tests /, read: () => (isAwaited = false) },
        {
            cue: /test result: \w+\. \d.*/,
            read([summary = '']) {
                tally.addSummary(summary);
                if (isAwaited)
                    tally.uncounted--;
                isAwaited = false;
            },
        },
    ];
}
function readSection({ match: [, name = ''], after }) {
    const section = upTo(after, /^(?:---- .+ stdout ----|failures:|successes:)$/m);
    if (isInPassingRun(after))
        return undefined;
    const panic = PANIC.exec(section);
    if (panic)
        return { ...panicked(panic, section.slice(panic.index + panic[0].length)), name };
    // The panic of a test that prints a lot is further on, and has a rule of its own.
    if (section === after)
        return undefined;
    return { name, message: section.slice(/^(?:Error|note): /m.exec(section)?.index), places: [] };
}
/** With --nocapture there are no sections. */
function readPanic({ match, after }) {
    return isInPassingRun(after) ? undefined : { ...panicked(match, after), repeats: 'message' };
}
function panicked([, name = '', path = '', line], after) {
    const message = upTo(after, /^(?:note: run with|stack backtrace:|thread '|---- |failures:|test \S+ \.\.\. |FAILED$)/m);
    return { name, message, places: [{ path, line: Number(line) }] };
}
/** Tests that should panic do so, and --show-output has sections for tests that pass. */
function isInPassingRun(after) {
    return /^test result: (\w+)/m.exec(after)?.[1] === 'ok';
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/eslint.ts

/** The default format, `stylish`. A warning is not a failure. */
const eslint = {
    failures: [{ cue: / {2,8}(\d+):\d+ +error {2,4}(\S.*)/, read: readError }],
};
function readError({ match: [, line, rest = ''], before }) {
    const path = lastMatch(before, /^\S.*/gm)?.[0];
    const rule = /(?<= {2})[\w@/-]+$/.exec(rest)?.[0] ?? '';
    return {
        name: rule || 'eslint',
        message: rest.slice(0, rest.length - rule.length),
        places: path ? [{ path, line: Number(line) }] : [],
    };
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/go.ts

const go = {
    counts: go_counts,
    failures: [
        { cue: /( {0,80})--- FAIL: (\S+) \(.*/, read: readFailure },
        { cue: /(?=panic: )/, read: ({ after }) => ({ name: 'panic', ...panicIn(after), repeats: 'message' }) },
        {
            cue: /(?:vet: )?(\S+\.go):(\d+):\d+: (.+)/,
            read: ({ match: [, path = '', line, message = ''] }) => ({
                name: 'Build error',
                message,
                places: [{ path, line: Number(line) }],
            }),
        },
    ],
};
function go_counts(tally) {
    // Only with -v does a package list the tests that passed.
    let isListed = false;
    let isEmpty = false;
    return [
        { cue: /=== RUN /, read: () => (isListed = true) },
        { cue: / *--- (PASS|FAIL|SKIP): /, read: ([, word = '']) => tally.add(word.toLowerCase(), 1) },
        { cue: /testing: warning: no tests to run$/, read: () => (isEmpty = true) },
        { cue: /\? +\t\S+\t\[no test files\]|\t\S+\t\tcoverage: 0\.0%/, read: () => tally.reported() },
        {
            cue: /(?:ok {2}|FAIL)\t\S+\t(.+)/,
            read([, details = '']) {
                if (isEmpty || details.includes('[no tests to run]'))
                    tally.reported();
                else if (!isListed)
                    tally.uncounted++;
                isListed = isEmpty = false;
            },
        },
        {
            cue: /\{"Time":"[^"\n]+","Action":"(pass|fail|skip)","Package":"[^"\n]+"(,"Test")?/,
            read: ([, word = '', isTest]) => tally.add(word, isTest ? 1 : 0),
        },
        // With -json, a benchmark is not said to pass.
        {
            cue: /\{"Time":"[^"\n]+","Action":"run","Package":"[^"\n]+","Test":"Benchmark/,
            read: () => tally.uncounted++,
        },
    ];
}
function readFailure({ match: [, indent = '', name = ''], before, after }) {
    const ownLines = upTo(after, new RegExp(`\\n(?!${indent} {4}(?!--- ))`));
    const next = after.slice(ownLines.length + 1);
    if (next.startsWith('got:\n'))
        return { name, message: upTo(next, /^(?:FAIL|=== |--- )/m), places: [] };
    if (next.startsWith('panic: '))
        return { name, ...panicIn(next) };
    // `t.Log` and `t.Error` print alike, and the error tends to come last.
    const log = ownLines || streamedLog(before, name);
    const entries = log
        .split(/^ +(?=\S+\.go:\d+: )/m)
        .slice(1)
        .slice(-3);
    if (entries.length === 0 && next.startsWith(`${indent}    --- `))
        return undefined;
    return {
        name,
        message: entries.map((entry) => entry.replace(/^\S+ /, '').replace(/\n\s+/g, '\n')).join('') || log,
        places: placesIn(entries.at(-1) ?? '', /^(\S+):(\d+):/g),
        folderHint: /^FAIL\t(\S+)/m.exec(after)?.[1],
    };
}
/** With -v a test's lines come before its verdict, under headings that name it. */
function streamedLog(before, name) {
    const sections = [...before.matchAll(/^=== (RUN|CONT|NAME) +(\S+)((?:\n {4}(?!--- ).*)*)/gm)];
    const own = sections.filter((section) => section[2] === name);
    const start = own.findLastIndex((section) => section[1] === 'RUN');
    return own
        .slice(Math.max(0, start))
        .map((section) => section[3])
        .join('');
}
function panicIn(text) {
    const stack = upTo(text, /^(?:created by |FAIL|exit status)/m);
    return { message: upTo(stack, /^goroutine /m), places: placesIn(stack, /^\t(.+\.go):(\d+)/gm) };
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/stack.ts
// JavaScript errors, as all of its runners print them.

const FRAME = /^ *at (?:async )?(?:[^(\n]*\()?(.*):(\d+):\d+\)?(?: \{)?$/gm;
/** Node heads an uncaught error with its place, the source line and a caret. */
const SOURCE = /^ *(\S.*):(\d+)\n.*\n *\^+\n/m;
/** A missing import and Mocha's timeout have no frame in the project, and name the file instead. */
const FILE_IN_MESSAGE = /(?: imported from |ensure it resolves\. \()(.{1,500}?)\)?$/m;
function framesIn(text) {
    // A frame is short, and the pattern would be slow on a line that is not.
    const lines = text.split('\n').filter((line) => line.length < 500);
    return Array.from(lines.join('\n').matchAll(FRAME), ([, path = '', line]) => ({
        path,
        line: Number(line),
    }));
}
/** An error's message, and the stack that follows it. */
function errorIn(text) {
    const source = SOURCE.exec(text);
    const error = source ? text.slice(source.index + source[0].length) : text;
    const origin = source ? [{ path: source[1] ?? '', line: Number(source[2]) }] : [];
    const message = upTo(error, /^ +at \S/m);
    const path = FILE_IN_MESSAGE.exec(message)?.[1];
    return { message, places: [...origin, ...framesIn(error), ...(path ? [{ path }] : [])] };
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/jest.ts


const jest = {
    counts: (tally) => [
        { cue: /Tests: +((?:\d+ [a-z]+, )*)\d+ total$/, read: ([summary = '']) => tally.addSummary(summary) },
        { cue: /No tests found(?:, exiting| related|$)/, read: () => tally.reported() },
    ],
    failures: [{ cue: / {2}● (?!Console$)(.+)/, read: jest_readFailure }],
};
function jest_readFailure({ match: [, name = ''], before, after }) {
    // A block is indented by four spaces. A syntax error's comes after a page of general advice.
    const block = upTo(after, /^ {0,3}\S/m)
        .split('\n    Details:\n')
        .at(-1) ?? '';
    const file = lastMatch(before, /^ ?FAIL +(.+)/gm)?.[1]?.match(/(?<!\S)\S+\.[cm]?[jt]sx?\b/)?.[0];
    const markedLine = /^ +> +(\d+) \|/m.exec(block)?.[1];
    const frames = framesIn(block);
    const isOwnSource = file && markedLine && frames.every(({ path }) => path.includes('node_modules'));
    return {
        name,
        message: upTo(block, /^ +(?:at \S|(?:> +)?\d+ \|)/m),
        places: file
            ? [...(isOwnSource ? [{ path: file, line: Number(markedLine) }] : frames), { path: file }]
            : frames,
    };
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/mocha.ts


const mocha = {
    counts: (tally) => [
        {
            cue: / {2}\d+ passing \(\d+\w+\)(?:\n {2}\d+ (?:pending|failing)){0,2}$/,
            read: ([summary = '']) => tally.addSummary(summary),
        },
    ],
    failures: [
        // The titles of a test's suites take a line each, and its own ends in a colon.
        { cue: / {2}\d+\) ((?:.+\n {7}){0,20}?.+):$/, read: mocha_readFailure },
        {
            cue: / Exception during run: /,
            read: ({ after }) => ({ name: 'Exception during run', ...errorIn(after) }),
        },
    ],
};
function mocha_readFailure({ match: [, titles = ''], after }) {
    const error = errorIn(upTo(after, /^ {2}\d+\) /m));
    // Other programs print numbered lists too.
    if (!/^\n+ {5,6}\S/.test(error.message) || !/Error|\n +at /.test(after))
        return undefined;
    return { name: titles.replace(/\n +/g, ' › '), ...error };
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/node.ts
// node:test with its spec and TAP reporters, and any Node program that dies of an uncaught error.


const node = {
    counts: (tally) => [
        // In Node 24, a file whose tests were all filtered out counts as one pass. Only TAP shows its empty plan.
        { cue: /1\.\.0\n# Subtest: .+\nok \d+ - /, read: () => tally.add('passed', -1) },
        {
            cue: /[ℹ#] pass +\d+(?:\n[ℹ#] [a-z]+ +\d+){0,4}$/,
            read: ([summary = '']) => tally.addSummary(summary.replace(/([a-z]+) +(\d+)/g, '$2 $1')),
        },
    ],
    failures: [
        // Both reporters put a comment behind a `todo` test, which may fail.
        { cue: /test at (.+):(\d+):\d+\n✖ (?!.*ms\) # )(.+)/, read: readSpec },
        { cue: /( {0,80})not ok \d+ - (?!.* # TODO)(.+)\n +---$/, read: readTap },
        { cue: /(# )?Node\.js v\d+\.\d+\.\d+$/, read: readCrash },
    ],
};
function readSpec({ match: [, path = '', line, title = ''], after }) {
    const { message, places } = errorIn(upTo(after, /^\S/m));
    return failedTest(title.replace(/ \([\d.]+ms\)$/, ''), message, places, { path, line: Number(line) });
}
function readTap({ match: [, indent = '', name = ''], after }) {
    const diagnostics = upTo(after, new RegExp(`^${indent} {2}\\.\\.\\.$`, 'm'));
    // This looks like YAML, but Node quotes and escapes its strings as JavaScript, which YAML parsers reject.
    const field = (key) => {
        const pattern = new RegExp(`^${indent} {2}${key}: (.*)((?:\\n${indent} {4}.*)*)`, 'm');
        const [, value = '', block = ''] = pattern.exec(diagnostics) ?? [];
        if (/^[|>]/.test(value))
            return block.replaceAll(`\n${indent}    `, '\n').slice(1);
        return value
            .replace(/^(['"`])(.*)\1$/, '$2')
            .replaceAll('\\x1B', '\x1b')
            .replace(/\\([\\'])/g, '$1');
    };
    if (field('failureType') === 'subtestsFailed')
        return undefined;
    return failedTest(name.replace(/\\([\\#])/g, '$1'), [field('name'), field('error') || field('message')].filter(Boolean).join(': '), framesIn(field('stack').replace(/^/gm, 'at ')), placesIn(field('location'), /^(.+):(\d+):\d+$/g)[0]);
}
function failedTest(name, message, frames, test) {
    const hasOwnFrame = frames.some(({ path }) => test && path.endsWith(test.path));
    const places = test && !hasOwnFrame ? [...frames, test] : frames;
    // This is all that is said of a file that crashed. The crash itself was printed before it.
    return { name, message, places, ...(/^\s*'?test failed'?\s*$/.test(message) && { repeats: 'file' }) };
}
function readCrash({ match: [, isComment], before }) {
    const text = isComment ? before.replace(/^# /gm, '') : before;
    const start = lastMatch(text, /^\S.*:\d+\n.*\n *\^+$/gm)?.index;
    return start === undefined ? undefined : { name: 'Uncaught error', ...errorIn(text.slice(start)) };
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/others.ts
/** Other runners are not read, but when one of them says that it ran tests, the output is not an empty pass. */
const RAN_TESTS = [
    / *[1-9]\d* (?:tests? )?pass(?:ed|ing)?\b/, // Playwright, AVA, Bun
    /[1-9]\d* (?:examples?|specs?|runs?|tests?|scenarios?)(?:, \d| \(\d)/, // RSpec, Jasmine, Minitest, ExUnit, Cucumber
    /1\.\.[1-9]\d*\nok 1 |# \{ total: [1-9]/, // Bats, node-tap
    /(?:\[\w+\] )?Tests run: [1-9]/, // Maven
    / +Summary \[.{0,20}\] [1-9]/, // cargo-nextest
    /DONE [1-9]\d* tests?/, // gotestsum
    /OK \([1-9]\d* tests?/, // PHPUnit
    /ok \| [1-9]/, // Deno
    /Passed! +- /, // dotnet test
    /100% tests passed|\[ {2}PASSED {2}\] [1-9]/, // CTest, GoogleTest
    /TOTAL: [1-9]\d* SUCCESS/, // Karma
    / +✔ +All specs passed!/, // Cypress
];
const others = {
    counts: (tally) => RAN_TESTS.map((cue) => ({ cue, read: () => tally.uncounted++ })),
};

;// CONCATENATED MODULE: ./lib/verify/output/runners/pytest.ts

const pytest = {
    counts: pytest_counts,
    failures: [
        { cue: /_+ (?!_ )(.+) _+$/, read: pytest_readSection },
        { cue: /(?:FAILED|ERROR) ([^\s:]+\.py)::(.+)/, read: readSummaryLine },
    ],
};
const MARKS = Object.entries({ pass: /[.xX]/g, fail: /[FE]/g, skip: /s/g });
function pytest_counts(tally) {
    // With -qq there is no summary. So the progress marks count, until a summary takes their place.
    const marked = new Map();
    return [
        {
            cue: /([.xXFEs]+) +\[ *\d+%\]$/,
            read([, marks = '']) {
                for (const [word, mark] of MARKS) {
                    const count = marks.match(mark)?.length ?? 0;
                    marked.set(word, (marked.get(word) ?? 0) + count);
                    tally.add(word, count);
                }
            },
        },
        {
            cue: /(?:=+ )?(no tests (?:ran|collected)|[\d/]+ (?:tests? collected|x?passed|x?failed|skipped|deselected|errors?|warnings?)\b.*) in \d+\.\d+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/,
            read([, summary = '']) {
                for (const [word, count] of marked)
                    tally.add(word, -count);
                marked.clear();
                tally.addSummary(summary);
            },
        },
    ];
}
function pytest_readSection({ match: [, title = ''], after }) {
    const section = upTo(after, /^(?:_+ (?!_ ).+ _+|-+ Captured .*|=+ .+ =+)$/m);
    // Of chained errors, the last is the one that ended the test.
    const traceback = section.split(/^(?:During handling of|The above exception).*/m).at(-1) ?? '';
    const lines = traceback.match(/(?<=^E ).*/gm);
    if (!lines)
        return undefined;
    return {
        name: title.replace(/^ERROR at \w+ of /, ''),
        message: lines.join('\n'),
        places: placesIn(traceback, /^(?:E +File ")?(\S.*?\.py)(?::|", line )(\d+)/gm).reverse(),
    };
}
/** All that there is with `--tb=no`, or when a traceback is too long to read. */
function readSummaryLine({ match: [, path = '', rest = ''] }) {
    const name = /^[^[ ]*(?:\[.*?\](?= - |$))?/.exec(rest)?.[0] ?? '';
    return {
        name: name.replaceAll('::', '.'),
        message: rest.slice(name.length + 3),
        places: [{ path }],
        repeats: 'name',
    };
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/tsc.ts

const tsc = {
    failures: [
        {
            // `file(1,2): error` through a pipe, `file:1:2 - error` with --pretty, and no file for a bad setting.
            cue: /(?:(\S.{0,300}?)[(:](\d+)[,:]\d+(?:\):| -) )?error (TS\d+): (.+)/,
            read: ({ match: [, path, line, name = '', message = ''], after }) => ({
                name,
                message: message + upTo(after, /\n(?! {2})/),
                places: path ? [{ path, line: Number(line) }] : [],
            }),
        },
    ],
};

;// CONCATENATED MODULE: ./lib/verify/output/runners/unittest.ts

const unittest = {
    counts: unittest_counts,
    failures: [{ cue: /={70}\n(?:FAIL|ERROR): (.+)\n(?:.+\n)?-{70}$/, read: unittest_readFailure }],
};
function unittest_counts(tally) {
    // A skipped class or subtest is in `skipped` and not in `Ran`, so subtraction alone can hide a pass.
    let seenToPass = 0;
    return [
        { cue: /\w+ \([\w.]+\)(?:\n.*)? \.\.\. ok$/, read: () => seenToPass++ },
        {
            cue: /[.sx]+(?=\n-{70}\nRan )/,
            read: ([marks = '']) => (seenToPass = marks.replaceAll('s', '').length),
        },
        {
            cue: /Ran (\d{1,9}) tests? in [\d.]+s\n+(?:OK|FAILED|NO TESTS RAN)(.*)/,
            read([, ran, details = '']) {
                const stated = (word) => Number(new RegExp(`(?:\\(|, )${word}=(\\d{1,9})`).exec(details)?.[1] ?? 0);
                const failed = stated('failures') + stated('errors') + stated('unexpected successes');
                tally.add('failed', failed);
                tally.add('skipped', stated('skipped'));
                tally.add('passed', Math.max(seenToPass, Number(ran) - failed - stated('skipped')));
                seenToPass = 0;
            },
        },
    ];
}
function unittest_readFailure({ match: [, name = ''], after }) {
    const section = upTo(after, /^(?:={70}|-{70})$/m);
    const traceback = section.slice(lastMatch(section, /^Traceback .*/gm)?.index ?? 0);
    return {
        name,
        message: traceback.replace(/^Traceback .*(?:\n {2}.*)*/, ''),
        places: placesIn(traceback, /^ {2}File "(.+)", line (\d+)/gm).reverse(),
    };
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/vitest.ts

const vitest = {
    counts: (tally) => [
        { cue: / +Tests {2}(?:no tests|\d.*\(\d+\))$/, read: ([summary = '']) => tally.addSummary(summary) },
        { cue: /No test files found/, read: () => tally.reported() },
    ],
    failures: [
        { cue: / FAIL {2}(?:\|[^|\n]+\| | \S+ {2})?(.+?) (?:> (.+)|\[ .+)/, read: vitest_readFailure },
        {
            cue: /⎯+ (Unhandled Rejection|Uncaught Exception) ⎯+$/,
            read: ({ match, after }) => vitest_readError(match[1] ?? '', after),
        },
    ],
};
function vitest_readFailure({ match: [, path = '', name], after }) {
    // Tests that fail alike are listed together, above one error.
    const error = vitest_readError(name ?? path, after.replace(/^(?:\n FAIL .*)+/, ''));
    const [syntaxError] = placesIn(error.message, /^ {2}File: (.+):(\d+):\d+$/gm);
    const line = syntaxError?.path.endsWith(path) ? syntaxError.line : undefined;
    return { ...error, places: [...error.places, { path, line }] };
}
function vitest_readError(name, text) {
    const block = upTo(text, /^⎯/m);
    return {
        name,
        message: upTo(block, /^(?: ❯ | +\d+ *\|)/m),
        places: placesIn(block, /^ ❯ (?:\S+ ){0,3}(\S+):(\d+):\d+$/gm),
    };
}

;// CONCATENATED MODULE: ./lib/verify/output/runners/index.ts











/** Where two cues fit one line, the earlier format takes it. */
const FORMATS = [
    jest,
    vitest,
    mocha,
    node,
    pytest,
    unittest,
    go,
    cargo,
    tsc,
    eslint,
    others,
];

;// CONCATENATED MODULE: ./lib/verify/output/tally.ts
/** The runners' words for outcomes. A test that was expected to fail did run. */
const OUTCOMES = new Map([
    ...['pass', 'passed', 'passing', 'xpassed', 'xfailed', 'expected', 'measured'].map((word) => [word, 'passed']),
    ...['fail', 'failed', 'failing', 'failures', 'error', 'errors', 'cancelled'].map((word) => [word, 'failed']),
    ...['skip', 'skipped', 'pending', 'todo', 'ignored'].map((word) => [word, 'skipped']),
]);
/** Sums what the runners in one output said that they ran. */
class Tally {
    /** How many suites ran without saying how many tests they have. */
    uncounted = 0;
    #counts;
    /** Notes that a runner reported, even if it has nothing to add. */
    reported() {
        return (this.#counts ??= { passed: 0, failed: 0, skipped: 0 });
    }
    add(word, count) {
        const counts = this.reported();
        const outcome = OUTCOMES.get(word);
        if (outcome)
            counts[outcome] += count;
    }
    /** Adds a summary such as `2 failed, 1 passed`. */
    addSummary(summary) {
        this.reported();
        for (const [, count, word = ''] of summary.matchAll(/\b(\d{1,9}) ([a-z]+)/g))
            this.add(word, Number(count));
    }
    /** A sum that leaves suites out would mislead, so then there is none. */
    total() {
        // A correction to a total that was never printed leaves less than nothing.
        return this.uncounted > 0 || (this.#counts?.passed ?? 0) < 0 ? undefined : this.#counts;
    }
}

;// CONCATENATED MODULE: ./lib/verify/output/scanner.ts


/** How many characters a rule sees on each side of its cue. */
const CONTEXT = 32 * 1024;
/** Enough for the failures that are kept, when most sightings prove to be repeats or something else. */
const MOST_SIGHTINGS = 60;
/** What `pnpm -r` and Turborepo put before each line of a package's script. */
const PACKAGE_PREFIX = /^[\w@./-]{1,100}[ :](?:test|lint|typecheck)[\w:-]{0,40}: /gm;
/** Finds the lines at which any of the rules' cues match, in one pass over a text. */
class Cues {
    /** Where the next search starts. */
    position = 0;
    #any;
    #each;
    constructor(rules) {
        this.#any = new RegExp(`\\n(?=${rules.map(({ cue }) => cue.source).join('|')})`, 'gm');
        this.#each = rules.map((rule) => [new RegExp(rule.cue.source, 'my'), rule]);
    }
    *before(limit, text) {
        while (this.position < limit) {
            this.#any.lastIndex = this.position;
            const start = this.#any.test(text) ? this.#any.lastIndex : Infinity;
            this.position = Math.min(start, limit);
            if (start > limit)
                return;
            for (const [cue, rule] of this.#each) {
                cue.lastIndex = start;
                const match = cue.exec(text);
                if (!match)
                    continue;
                this.position = cue.lastIndex;
                yield [rule, match];
                break;
            }
        }
    }
}
/** Watches the whole output through a sliding window. It counts tests, and saves the text around the first failures. */
class Scanner {
    tally = new Tally();
    sightings = [];
    #counts = new Cues(FORMATS.flatMap((format) => format.counts?.(this.tally) ?? []));
    #failures = new Cues(FORMATS.flatMap((format) => format.failures ?? []));
    #window = '\n';
    add(text) {
        this.#window += text.replace(PACKAGE_PREFIX, '');
        // Each pass also runs over the text past its limit, so passes are made long.
        if (this.#window.length < 6 * CONTEXT)
            return;
        const limit = this.#window.length - CONTEXT;
        this.#scan(limit);
        const dropped = limit - CONTEXT;
        this.#window = this.#window.slice(dropped);
        this.#counts.position -= dropped;
        this.#failures.position -= dropped;
    }
    end() {
        if (this.#window === '\n')
            return;
        this.#window += '\n';
        this.#scan(this.#window.length);
    }
    #scan(limit) {
        const text = this.#window;
        for (const [rule, match] of this.#counts.before(limit, text))
            rule.read(match);
        if (this.sightings.length === MOST_SIGHTINGS)
            return;
        for (const [rule, match] of this.#failures.before(limit, text)) {
            const end = match.index + match[0].length;
            const before = text.slice(Math.max(0, match.index - CONTEXT), match.index);
            const after = text.slice(end, end + CONTEXT);
            // Copies, since a slice keeps the whole window alive. A cut line could hold half of a secret.
            const sighting = {
                match: [...match],
                before: before.slice(before.indexOf('\n') + 1),
                after: withoutCutLine(after),
            };
            if (this.sightings.push([rule, structuredClone(sighting)]) === MOST_SIGHTINGS)
                return;
        }
    }
}
/** A very long line stays: only its start is ever shown. */
function withoutCutLine(text) {
    const end = text.lastIndexOf('\n') + 1;
    return text.length - end > CONTEXT / 2 ? text : text.slice(0, end);
}

;// CONCATENATED MODULE: ./lib/verify/output/capture.ts








/** Output is read in blocks of one size, so the record does not depend on how it arrived. */
const BLOCK_BYTES = 32 * 1024;
/** Records a command's output, of any size, in constant memory. */
function captureOutput({ maxBytes, masker, cwd, top }) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    const decoder = new external_node_string_decoder_namespaceObject.StringDecoder();
    const terminal = new Terminal();
    const excerpt = new Excerpt(maxBytes, masker);
    const scanner = new Scanner();
    const block = Buffer.alloc(BLOCK_BYTES);
    let outputBytes = 0;
    function read(bytes) {
        hash.update(bytes);
        pass(terminal.read(decoder.write(bytes)));
    }
    function pass(text) {
        excerpt.add(text);
        scanner.add(text);
    }
    return {
        write(chunk) {
            for (let offset = 0; offset < chunk.length;) {
                const filled = outputBytes % BLOCK_BYTES;
                const part = chunk.subarray(offset, offset + BLOCK_BYTES - filled);
                block.set(part, filled);
                offset += part.length;
                outputBytes += part.length;
                if (outputBytes % BLOCK_BYTES === 0)
                    read(block);
            }
        },
        async finish() {
            read(block.subarray(0, outputBytes % BLOCK_BYTES));
            pass(terminal.read(decoder.end()) + terminal.end());
            scanner.end();
            const tests = scanner.tally.total();
            const failures = await describeFailures(scanner.sightings, masker, new Locator(cwd, top));
            const kept = await excerpt.finish();
            // With the text around a masked password known, a digest of the raw bytes would confirm guesses at it.
            const digested = kept.output.includes(MASK) ? (0,external_node_crypto_.createHash)('sha256').update(kept.output) : hash;
            return {
                ...kept,
                outputDigest: digested.digest('hex'),
                outputBytes,
                ...(tests && { tests }),
                ...(failures.length > 0 && { failures }),
            };
        },
    };
}
/** Whether a runner said that it ran no test or skipped them all, and no other in the same output ran one. */
function ranNoTest({ tests }) {
    return tests !== undefined && tests.passed + tests.failed === 0;
}

;// CONCATENATED MODULE: ./lib/verify/command-check.ts






async function runCommandCheck(check, setting) {
    const { project, masker, maxOutputBytes, signal } = setting;
    const cwd = (0,external_node_path_.join)(project.root, check.cwd ?? '');
    const timeoutMs = check.timeoutMs ?? setting.defaultTimeoutMs;
    const capture = captureOutput({ maxBytes: maxOutputBytes, masker, cwd, top: project.top });
    let ending;
    try {
        if (!(0,external_node_fs_.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory()) {
            throw new Error(`its cwd, ${check.cwd ?? '.'}, is not a folder`);
        }
        if (!(0,files/* staysInside */.No)(project.root, cwd))
            throw new Error('its cwd is a link that leaves the project');
        ending = await project.runner.runCommand({
            command: check.command,
            cwd,
            env: environmentFor([cwd, project.root], setting.env),
            timeoutMs,
            signal,
            onOutput: capture.write,
        });
    }
    catch (error) {
        return { status: 'error', detail: `could not start: ${(0,errors/* messageOf */.bD)(error)}` };
    }
    const output = await capture.finish();
    const { exitCode, timedOut } = ending;
    return {
        ...interpret(check, ending, output, timeoutMs),
        exitCode,
        signal: ending.signal,
        timedOut,
        ...output,
    };
}
/** What the command printed can take a pass away, and can never give one. */
function interpret({ expectExitCode = 0, allowNoTests }, { exitCode, signal, timedOut, cancelled, hostNote }, output, timeoutMs) {
    if (cancelled)
        return { status: 'error', detail: 'was cancelled' };
    if (hostNote !== undefined && (timedOut || exitCode !== expectExitCode)) {
        return { status: 'error', detail: hostNote };
    }
    if (timedOut)
        return {
            status: 'error',
            detail: `timed out after ${timeoutMs} ms. Raise its timeoutMs if it needs longer`,
        };
    if (exitCode === null)
        return { status: 'fail', detail: `was ended by ${signal ?? 'a signal'}` };
    const ended = `exit status ${exitCode}`;
    if (exitCode !== expectExitCode) {
        return { status: 'fail', detail: expectExitCode === 0 ? ended : `${ended}, expected ${expectExitCode}` };
    }
    if (ranNoTest(output) && !allowNoTests) {
        return { status: 'unknown', detail: `${ended}, but no test ran. Add a test, or set allowNoTests` };
    }
    return { status: 'pass', detail: ended };
}
function environmentFor(folders, changes = {}) {
    const programs = process.platform === 'win32' ? 'Scripts' : 'bin';
    const venv = folders.map((folder) => (0,external_node_path_.join)(folder, '.venv', programs)).find(external_node_fs_.existsSync);
    return {
        ...(0,environment/* withoutGitHookVariables */.L)(),
        // With NODE_TEST_CONTEXT inherited, `node --test` runs nothing and exits 0.
        ...(0,environment/* without */.F)((name) => name.startsWith('CLAIMCHECK_') || name === 'NODE_TEST_CONTEXT'),
        CI: 'true',
        ...(venv !== undefined && { PATH: venv + external_node_path_.delimiter + (process.env.PATH ?? '') }),
        ...changes,
    };
}

;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:vm");
;// CONCATENATED MODULE: ./lib/verify/file-check.ts






function runFileCheck({ path, contains, regex }, root) {
    const fail = (problem) => ({ status: 'fail', detail: `${path} ${problem}` });
    const file = (0,external_node_path_.join)(root, path);
    try {
        if (!(0,files/* staysInside */.No)(root, file))
            return fail('is a link that leaves the project');
        const stat = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
        if (!stat)
            return fail('does not exist');
        if (!stat.isFile())
            return fail(stat.isDirectory() ? 'is a folder' : 'is not a regular file');
        if (contains === undefined)
            return { status: 'pass', detail: `${path} exists` };
        const text = withLineFeeds((0,files/* readText */.yR)(file, limits/* LIMITS */.b.textFileBytes) ?? '');
        const isFound = regex ? matches(contains, text) : text.includes(withLineFeeds(contains));
        if (isFound)
            return { status: 'pass', detail: `${path} ${regex ? 'matches' : 'contains'} it` };
        return fail(`does not ${regex ? 'match' : 'contain'} ${JSON.stringify(contains)}`);
    }
    catch (error) {
        if ((0,errors/* errnoOf */.UQ)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            return fail(`cannot be read: ${(0,errors/* messageOf */.bD)(error)}`);
        const detail = `the pattern took more than ${limits/* LIMITS */.b.regexMs} ms on ${path}. Simplify it`;
        return { status: 'error', detail, timedOut: true };
    }
}
function withLineFeeds(text) {
    return text.replaceAll('\r\n', '\n');
}
/** Only a script's timeout can stop a pattern that backtracks without end. */
function matches(pattern, text) {
    const values = { expression: new RegExp(pattern, 'm'), text };
    return (0,external_node_vm_namespaceObject.runInNewContext)('expression.test(text)', values, { timeout: limits/* LIMITS */.b.regexMs });
}

// EXTERNAL MODULE: ./lib/transport/provenance.ts
var provenance = __nccwpck_require__(7409);
;// CONCATENATED MODULE: ./lib/verify/history.ts
// What earlier runs say about a check.








/** How far back a result is looked for. Past that, the check runs again. */
const MOST_RUNS = 30;
class History {
    store;
    tree;
    ownRuns;
    texts = new Map();
    runs = new Map();
    ids = new Map();
    constructor(store, tree, ownRuns) {
        this.store = store;
        this.tree = tree;
        this.ownRuns = ownRuns;
    }
    /** The check's result on this very tree, whatever it was. */
    keptResult(check) {
        return this.asReused(this.lastOnTree(check));
    }
    /**
     * A pass with the same inputs. What a needed check built is on disk only from its last execution, so for
     * such a check no other will do.
     */
    reusablePass(check, inputsDigest, isNeeded) {
        const found = this.newest(undefined, isNeeded ? '' : inputsDigest, (result) => result.inputsDigest === inputsDigest || (isNeeded && result.id === check.id));
        const isSamePass = found?.result.status === 'pass' && found.result.inputsDigest === inputsDigest;
        return isSamePass ? this.asReused(found) : undefined;
    }
    /** The run in which the check failed on this very tree. */
    earlierFailure(check) {
        const found = this.lastOnTree(check);
        if (!found || found.run.workspace.moved?.length)
            return undefined;
        return found.result.status === 'fail' ? executionOf(found) : found.result.flaky;
    }
    lastOnTree(check) {
        const definition = (0,plan_definition/* definitionOf */.F)(check);
        return this.newest(this.tree.fingerprint, '', (_, planned) => (0,plan_definition/* definitionOf */.F)(planned) === definition);
    }
    asReused(found) {
        if (!found || found.run.workspace.moved?.length)
            return undefined;
        // A result from elsewhere would pass for one of ours, and could then be signed as such.
        const isOurs = this.ownRuns?.(found.run) ?? !(0,external_node_fs_.existsSync)((0,provenance/* arrivalPath */.D)(this.store, found.run.runId));
        return isOurs ? { ...found.result, reused: executionOf(found) } : undefined;
    }
    /** Only runs whose text holds `needle` are parsed. One that is lost ends the search: it may have failed. */
    newest(fingerprint, needle, isWanted) {
        for (const runId of remember(this.ids, fingerprint, () => this.recentIds(fingerprint))) {
            const text = remember(this.texts, runId, () => this.read(runId));
            if (text === undefined)
                return undefined;
            if (!text.includes(needle))
                continue;
            const run = remember(this.runs, runId, () => (0,read/* parseEvidence */.v)(text, runId).evidence);
            if (run === undefined)
                return undefined;
            const isOtherTree = fingerprint !== undefined &&
                run.workspace.fingerprint !== fingerprint &&
                (0,evidence_verdict/* failedOn */.L7)(run) !== fingerprint;
            if (isOtherTree || run.workspace.root !== this.tree.root)
                continue;
            const result = run.checks.find((some, index) => {
                const planned = run.plan.checks[index];
                return planned && wasAttempted(some) && isWanted(some, planned);
            });
            if (result)
                return { run, result };
        }
        return undefined;
    }
    recentIds(fingerprint) {
        const ids = [];
        for (const runId of runIds(this.store, fingerprint))
            if (ids.push(runId) === MOST_RUNS)
                break;
        return ids;
    }
    read(runId) {
        try {
            return (0,files/* readText */.yR)(runPath(this.store, runId), limits/* LIMITS */.b.evidenceBytes);
        }
        catch {
            return undefined;
        }
    }
}
function wasAttempted({ status, exitCode }) {
    return status !== 'unknown' || exitCode !== null;
}
function executionOf({ run, result }) {
    return result.reused ?? { runId: run.runId, createdAt: run.createdAt };
}
function remember(known, key, compute) {
    if (!known.has(key))
        known.set(key, compute());
    return known.get(key);
}

;// CONCATENATED MODULE: ./lib/verify/schedule.ts

/** Starts each check as early in the list's order as its `needs` and `concurrency` allow. */
async function runInOrder(checks, concurrency, run) {
    const waiting = new Set(checks);
    const running = new Set();
    const finished = new Set();
    const isReady = (check) => (0,check_list/* needsOf */.hN)(check).every((id) => finished.has(id));
    try {
        while (waiting.size + running.size > 0) {
            const next = running.size < concurrency ? [...waiting].find(isReady) : undefined;
            if (next === undefined) {
                await Promise.race(running);
                continue;
            }
            waiting.delete(next);
            const task = run(next).then(() => {
                finished.add(next.id);
                running.delete(task);
            });
            running.add(task);
        }
    }
    finally {
        // A fault in one must not leave the others running unwatched.
        await Promise.allSettled(running);
    }
}

;// CONCATENATED MODULE: ./lib/verify/run-checks.ts
// Gives each check of a plan its result: by running it, from an earlier run, or `unknown` with the reason.










const NOTHING_RAN = {
    exitCode: null,
    signal: null,
    timedOut: false,
    output: '',
    outputDigest: (0,external_node_crypto_.createHash)('sha256').digest('hex'),
    outputBytes: 0,
    outputTruncated: false,
    durationMs: 0,
};
async function runChecks(run, options) {
    const { project, snapshot, masker, checks } = run;
    const { fingerprint, policy } = snapshot;
    const { force, signal, env, onEvent } = options;
    const selected = run_checks_select(checks, options.only);
    const digests = await digestsOf(run);
    const needed = new Set(checks.flatMap(check_list/* needsOf */.hN));
    const history = new History(run.store, { fingerprint, root: project.prefix }, options.ownRuns);
    const maxOutputBytes = Math.min(policy.maxOutputBytes, Math.floor(limits/* LIMITS */.b.runOutputBytes / checks.length));
    const setting = { project, masker, maxOutputBytes, defaultTimeoutMs: policy.commandTimeoutMs, env, signal };
    const results = new Map();
    const recordedAs = (check) => run.recorded[checks.indexOf(check)] ?? check;
    async function outcomeOf(check) {
        if (check.kind === 'manual')
            return unknown('only a person can confirm this');
        if (!selected.has(check.id)) {
            return (force ? undefined : history.keptResult(check)) ?? unknown('was left out of this run');
        }
        if (signal?.aborted)
            return unknown('did not run: the run was cancelled');
        const unmet = (0,check_list/* needsOf */.hN)(check)
            .flatMap((id) => results.get(id) ?? [])
            .filter(({ status }) => status !== 'pass');
        if (unmet.length > 0)
            return unknown(`did not run: it needs ${(0,lib_text/* listed */.KE)(unmet.map(({ id }) => id))}`);
        const inputsDigest = digests.get(check.id);
        if (inputsDigest === undefined)
            return execute(check);
        const reused = force ? undefined : history.reusablePass(check, inputsDigest, needed.has(check.id));
        return reused ?? { ...(await execute(check)), inputsDigest };
    }
    async function execute(check) {
        onEvent?.({ type: 'start', check: recordedAs(check) });
        const started = performance.now();
        const outcome = check.kind === 'file' ? runFileCheck(check, project.root) : await runCommandCheck(check, setting);
        const durationMs = Math.round(performance.now() - started);
        const flaky = outcome.status === 'pass' ? history.earlierFailure(check) : undefined;
        const detail = (0,lib_text/* clipped */.cz)(await masker.mask(outcome.detail), 5000);
        return { ...outcome, detail, durationMs, ...(flaky && { flaky }) };
    }
    // Each running check listens, and past ten listeners Node warns of a leak.
    if (signal)
        (0,external_node_events_.setMaxListeners)(0, signal);
    await runInOrder(checks, policy.concurrency, async (check) => {
        const result = resultOf(recordedAs(check), await outcomeOf(check));
        results.set(check.id, result);
        onEvent?.({ type: 'finish', result });
    });
    return checks.flatMap(({ id }) => results.get(id) ?? []);
}
function run_checks_select(checks, only) {
    const ids = checks.map(({ id }) => id);
    const stray = only?.find((id) => !ids.includes(id));
    if (stray === undefined)
        return (0,check_list/* withNeeds */.Y)(checks, only ?? ids);
    throw new errors/* ClaimcheckError */.Fy('usage', `No check has the id "${stray}". The ids are: ${(0,lib_text/* listed */.KE)(ids, 30) || 'none'}.`);
}
async function digestsOf({ project, snapshot, checks }) {
    if (!checks.some((check) => check.kind === 'command' && check.inputs?.length))
        return new Map();
    return (await Promise.all(/* import() */[__nccwpck_require__.e(6), __nccwpck_require__.e(961)]).then(__nccwpck_require__.bind(__nccwpck_require__, 961))).inputsDigests(project, snapshot, checks);
}
function unknown(detail) {
    return { status: 'unknown', detail };
}
function resultOf(check, outcome) {
    const { id, kind, title, required } = check;
    const subject = check.kind === 'command' ? { command: check.command } : check.kind === 'file' && { path: check.path };
    const label = { id, kind, title, required, ...subject };
    // First for the order of the fields, and last because a reused outcome carries its old label.
    return { ...label, ...NOTHING_RAN, ...outcome, ...label };
}

;// CONCATENATED MODULE: ./lib/verify/verify.ts
// plan → fingerprint → run → fingerprint → evidence


















/** Runs the checks and records the evidence. A check that fails is a result, not an error. */
async function verify(project, options = {}) {
    const { signal, session = {}, onEvent } = options;
    const createdAt = new Date().toISOString();
    const snapshot = await snapshotWorkingTree(project);
    const plan = planFor(snapshot.policy, options);
    const store = storeOf(project, snapshot.policy);
    prepareStore(store);
    if (snapshot.untracked.length > 0)
        onEvent?.(untrackedEvent(snapshot.untracked));
    const masker = createMasker({ ...process.env, ...definedIn(options.env) }, (0,external_node_os_.homedir)());
    const recorded = await maskedPlan(plan, snapshot.policy, masker);
    const run = { project, snapshot, store, masker, checks: plan.checks, recorded: recorded.checks };
    const [checks, findings] = await Promise.all([
        runChecks(run, options),
        // Here findings only advise, so a fault in them must not cost the run.
        uncommittedFindings(project, snapshot).catch((error) => {
            onEvent?.({
                type: 'warning',
                message: `The change was not searched for findings: ${(0,errors/* messageOf */.bD)(error)}`,
            });
            return [];
        }),
    ]);
    const workspace = await workspaceAfter(project, snapshot);
    const evidence = sealEvidence({
        createdAt,
        finishedAt: new Date().toISOString(),
        session: {
            sessionId: session.sessionId ?? null,
            agentId: session.agentId ?? null,
            turn: session.turn ?? null,
            cwd: await masker.mask(session.cwd ?? project.root),
        },
        workspace,
        plan: recorded,
        checks,
        cancelled: signal?.aborted,
    });
    return { evidence, path: saveEvidence(store, evidence), findings };
}
/** The tree as the checks left it, so that a status can tell why a run that moved it proves nothing. */
async function workspaceAfter(project, before) {
    const { excluded, fingerprintSource } = before;
    const after = await fingerprintWorkingTree(project, excluded);
    const workspace = { ...recordTree(after), fingerprintSource, root: project.prefix, excluded };
    if (after.fingerprint === before.fingerprint)
        return { ...workspace, moved: [] };
    return {
        ...workspace,
        moved: await movedPaths(project, before, after),
        startFingerprint: before.fingerprint,
    };
}
async function movedPaths({ repository }, before, after) {
    const paths = await (0,fingerprint_tree/* changedPaths */.vl)(repository, before.tree, after.tree);
    const named = paths.filter((path) => !(0,git_paths/* isUnder */.Jo)(path, before.excluded)).slice(0, limits/* LIMITS */.b.recordedChanges);
    // An empty list would say that the tree stood still.
    return named.length > 0 ? named : ['.'];
}
function untrackedEvent(paths) {
    const names = (0,lib_text/* listed */.KE)(paths.map((path) => printable_oneLine(path, 120)));
    const remedy = 'Commit them with the rest, or list a scratch file in .git/info/exclude to leave it out.';
    return { type: 'untracked', paths, message: `Untracked files count as content: ${names}. ${remedy}` };
}
/** A variable that is kept from the checks is still a secret. */
function definedIn(env = {}) {
    return Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
}

;// CONCATENATED MODULE: ./lib/judge/explain.ts

/** The cause in English, with what to do next. `rerun` is how this host runs the checks. */
function explain_explain(cause, rerun) {
    const run = `Run \`${rerun}\`.`;
    const mend = `Mend that, then run \`${rerun}\`.`;
    const addCheck = 'Add one to claimcheck.json, such as {"checks": [{"command": "make test"}]}.';
    switch (cause.code) {
        case 'no-evidence':
            return `There is no evidence. ${run}`;
        case 'damaged':
            return `The evidence is damaged: ${cause.detail}. ${run}`;
        case 'untrusted':
            return `The evidence does not count here: ${cause.detail}. ${run}`;
        case 'earlier-plugin':
            return `The evidence is from the earlier plugin, whose fingerprint can miss an edit. ${run}`;
        case 'other-root':
            return `The evidence is for the project in ${cause.root || "the repository's top folder"}. ${run}`;
        case 'other-exclusions':
            return `The run left out ${(0,lib_text/* listed */.KE)(cause.paths)}, and the policy does not. Set ignorePaths and evidenceDir in claimcheck.json only. ${run}`;
        case 'changed':
            return `Changed since the checks ran: ${(0,lib_text/* listed */.KE)(cause.paths) || 'files that git cannot name now'}. ${run}`;
        case 'expired':
            return `The evidence is from ${cause.finishedAt}, which is outside max-age. ${run}`;
        case 'checks-failed':
            return `Failed: ${(0,lib_text/* listed */.KE)(cause.ids)}. ${mend}`;
        case 'tree-moved':
            return `Changed while the checks ran: ${(0,lib_text/* listed */.KE)(cause.paths)}. If a check writes there, add the path to .gitignore; or keep the change, as for a new lockfile. ${run}`;
        case 'no-result':
            return `No result for: ${(0,lib_text/* listed */.KE)(cause.ids)}. ${mend}`;
        case 'policy-unmet':
            return `Required, but absent from the evidence or defined differently: ${(0,lib_text/* listed */.KE)(cause.ids)}. ${run}`;
        case 'nothing-required':
            return `No check is required, so nothing is proven. ${addCheck}`;
        case 'empty-policy':
            return `The policy requires no check, so nothing is proven. ${addCheck}`;
        case 'review': {
            const manual = cause.manual.length > 0 ? [`confirm ${(0,lib_text/* listed */.KE)(cause.manual)}`] : [];
            const findings = cause.findings > 0 ? ['review the findings'] : [];
            return `Only a person can finish this: ${[...manual, ...findings].join(', and ')}.`;
        }
        case 'holds':
            return 'Every required check passed on exactly this content.';
    }
}

;// CONCATENATED MODULE: ./lib/judge/judge.ts



const STATES = {
    'no-evidence': 'missing',
    damaged: 'invalid',
    untrusted: 'untrusted',
    'earlier-plugin': 'stale',
    'other-root': 'stale',
    'other-exclusions': 'stale',
    changed: 'stale',
    expired: 'stale',
    'checks-failed': 'failed',
    'tree-moved': 'incomplete',
    'no-result': 'incomplete',
    'policy-unmet': 'incomplete',
    'nothing-required': 'incomplete',
    'empty-policy': 'incomplete',
    review: 'needs-review',
    holds: 'fresh',
};
/** Two machines' clocks may differ by this much. A run from further in the future has no age that we know. */
const CLOCK_SKEW_MS = 5 * 60_000;
function judge(facts) {
    const cause = causeOf(facts);
    const evidence = facts.reading?.evidence;
    return {
        state: STATES[cause.code],
        fresh: cause.code === 'holds',
        verdict: evidence?.verdict ?? 'none',
        reason: explain_explain(cause, facts.rerun),
        cause,
        fingerprint: facts.fingerprint,
        recordedFingerprint: evidence?.workspace.fingerprint ?? null,
        changed: cause.code === 'tree-moved' ? cause.paths : facts.changed,
        findings: facts.findings ?? [],
        artifactPath: facts.reading?.path ?? null,
        digest: evidence?.digest ?? null,
        counts: evidence?.counts ?? null,
        checks: (evidence?.checks ?? []).map(({ id, kind, title, required, status, detail, durationMs }) => ({
            id,
            kind,
            title,
            required,
            status,
            detail,
            durationMs,
        })),
    };
}
/** The first objection decides. */
function causeOf(facts) {
    const { reading, distrust } = facts;
    if (reading === undefined)
        return { code: 'no-evidence' };
    if (reading.damage !== undefined)
        return { code: 'damaged', detail: reading.damage };
    if (distrust !== undefined)
        return { code: 'untrusted', detail: distrust };
    const { evidence } = reading;
    return (staleness(evidence, facts) ??
        failure(evidence) ??
        gap(evidence, facts) ??
        review(evidence, facts) ?? { code: 'holds' });
}
function staleness(evidence, { fingerprint, root, excluded, changed, maxAge }) {
    const { workspace, finishedAt } = evidence;
    if ((0,evidence_verdict/* isFromEarlierPlugin */.Ul)(evidence))
        return { code: 'earlier-plugin' };
    // Two projects in one repository share a fingerprint, and may both run `npm test`.
    if ((workspace.root ?? '') !== root)
        return { code: 'other-root', root: workspace.root ?? '' };
    if (workspace.fingerprint !== fingerprint) {
        const hidden = (workspace.excluded ?? []).filter((path) => !excluded.includes(path));
        return changed.length === 0 && hidden.length > 0
            ? { code: 'other-exclusions', paths: hidden }
            : { code: 'changed', paths: changed };
    }
    if (maxAge === undefined)
        return undefined;
    // A reused result is as old as the run that gave it.
    const times = [finishedAt, ...evidence.checks.flatMap(({ reused }) => reused?.createdAt ?? [])];
    const isInTime = (age) => age <= maxAge.ms && age >= -CLOCK_SKEW_MS;
    const outside = times.find((time) => !isInTime(maxAge.now - Date.parse(time)));
    return outside === undefined ? undefined : { code: 'expired', finishedAt: outside };
}
function failure({ checks }) {
    const ids = idsOf(checks.filter(({ required, status }) => required && status === 'fail'));
    return ids.length > 0 ? { code: 'checks-failed', ids } : undefined;
}
function gap({ checks, plan, workspace, cancelled }, { required, isAgainstBase }) {
    if (workspace.moved?.length)
        return { code: 'tree-moved', paths: workspace.moved };
    const undecided = checks.filter((check) => (check.required || cancelled) && check.kind !== 'manual' && check.status !== 'pass');
    if (undecided.length > 0 || cancelled)
        return { code: 'no-result', ids: idsOf(undecided.length > 0 ? undecided : checks) };
    const proven = new Set(plan.checks.filter((check) => check.required).map(plan_definition/* definitionOf */.F));
    const unmet = required.filter((check) => !proven.has((0,plan_definition/* definitionOf */.F)(check)));
    if (unmet.length > 0)
        return { code: 'policy-unmet', ids: idsOf(unmet) };
    if (proven.size === 0)
        return { code: 'nothing-required' };
    return isAgainstBase && required.length === 0 ? { code: 'empty-policy' } : undefined;
}
function review({ checks }, { findings = [], isManualSettled }) {
    const manual = isManualSettled
        ? []
        : idsOf(checks.filter(({ required, kind }) => required && kind === 'manual'));
    return manual.length + findings.length > 0
        ? { code: 'review', manual, findings: findings.length }
        : undefined;
}
function idsOf(checks) {
    return [...new Set(checks.map(({ id }) => id))];
}

;// CONCATENATED MODULE: ./lib/judge/own-runs.ts


const FOREIGN = 'it is not from a run that this plugin executed';
/** The evidence to judge where only the host's own runs count. */
function ownEvidence(store, newest, isOwn) {
    const evidence = newest?.evidence;
    // The earlier plugin's files are stale whoever wrote them.
    if (!evidence || isOwn(evidence) || (0,evidence_verdict/* isFromEarlierPlugin */.Ul)(evidence))
        return { reading: newest };
    // Passing again from a terminal takes nothing away from the host's own run. Failing there does.
    if (evidence.verdict === 'pass') {
        for (const reading of readRuns(store, evidence.workspace.fingerprint)) {
            if (reading.evidence?.verdict !== 'pass')
                break;
            if (isOwn(reading.evidence))
                return { reading };
        }
    }
    return { reading: newest, distrust: FOREIGN };
}

;// CONCATENATED MODULE: ./lib/judge/status.ts
// Gathers the facts that `judge` needs.










/** Judges the working tree, or a commit. It writes nothing. */
async function status_status(project, options = {}) {
    return (await assess(project, await takeSnapshot(project, options.ref), options)).status;
}
/** The status of a snapshot with the evidence that was judged, ready to render. */
async function assess(project, snapshot, options = {}) {
    const { evidenceFile, rerun } = options;
    const offered = storedEvidence(project, snapshot, options);
    if (options.base === undefined)
        return judgeSnapshot(project, snapshot, { ...offered, rerun });
    const { reading } = offered;
    const base = await compareWithBase(project, snapshot, options.base);
    if (reading?.evidence && base.signers.length > 0) {
        const { distrustUnsigned } = await Promise.resolve(/* import() */).then(__nccwpck_require__.bind(__nccwpck_require__, 7409));
        offered.distrust ??= await distrustUnsigned(project, snapshot, evidenceFile ? undefined : storeFor(project, snapshot, options), reading.evidence, base.signers);
    }
    return judgeSnapshot(project, snapshot, {
        ...offered,
        rerun,
        required: [...requiredOf(snapshot.policy), ...base.gained],
        isAgainstBase: true,
        findings: await base.findings(reading?.evidence?.workspace.excluded),
    });
}
/** The evidence on this machine that is to be judged for a snapshot. */
function storedEvidence(project, snapshot, options) {
    const { evidenceFile, ownRuns } = options;
    const store = storeFor(project, snapshot, options);
    const newest = evidenceFile === undefined
        ? newestFor(store, snapshot.fingerprint)
        : (0,read/* readEvidenceFile */.M)((0,external_node_path_.resolve)(evidenceFile));
    return ownRuns ? ownEvidence(store, newest, ownRuns) : { reading: newest };
}
/** Runs are stored where the working tree's policy says, also those for a commit. */
function storeFor(project, { policy }, { ref }) {
    return storeOf(project, ref === undefined ? policy : readWrittenPolicy(project));
}
/** Judges evidence that the caller found. Unless `terms` say otherwise, the snapshot's own policy must be met. */
async function judgeSnapshot(project, snapshot, terms) {
    const { fingerprint, excluded, policy } = snapshot;
    const root = project.prefix;
    const status = judge({
        ...terms,
        fingerprint,
        root,
        excluded,
        changed: terms.changed ?? (await changedFrom(project, snapshot, terms.reading)),
        required: terms.required ?? requiredOf(policy),
        rerun: terms.rerun ?? 'claimcheck verify',
    });
    return { status, evidence: terms.reading?.evidence ?? null, language: policy.language, root };
}
async function changedFrom({ repository }, snapshot, reading) {
    const evidence = reading?.evidence;
    if (!evidence || (0,evidence_verdict/* isFromEarlierPlugin */.Ul)(evidence) || evidence.workspace.fingerprint === snapshot.fingerprint)
        return [];
    return changedSince(repository, evidence.workspace, snapshot);
}

;// CONCATENATED MODULE: ./lib/gate/baseline.ts






function baselineOf(project, snapshot) {
    const { policy, excluded } = snapshot;
    const tree = recordTree(snapshot);
    const read = diskReader(project.top);
    const texts = [];
    let room = limits/* LIMITS */.b.baselineCharacters;
    for (const { path, mode } of tree.changes ?? []) {
        if (mode === undefined || mode === git_objects/* MODE */.g.gitlink || !(0,watched/* isWatched */.Df)(path))
            continue;
        const text = attempt(() => read(path));
        if (text === undefined || text.length > room)
            continue;
        texts.push([path, text]);
        room -= text.length;
    }
    return { policy, excluded, tree, texts };
}
/** Stands in for a turn's start that was not seen: a commit's content, under the present policy. */
async function assumedBaseline({ repository }, present, since) {
    const { policy, excluded } = present;
    const head = (since && (await repository?.objects.resolve(since, 'commit'))) ?? present.tree.head;
    const fingerprint = await (0,fingerprint_tree/* treeId */.Mh)(repository, { head, changes: new Map() }, excluded);
    return { policy, excluded, tree: { fingerprint, detail: { head }, changes: [] }, texts: [] };
}
/** A file that is too large to keep costs only its own findings. */
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./lib/gate/types.ts
/** Every reminder starts with this, so that a host's echo of one can be told from a user's prompt. */
const REMINDER_MARK = '[Claimcheck]';

;// CONCATENATED MODULE: ./lib/report/facts.ts
function facts_duration(ms) {
    if (ms < 999.5)
        return `${Math.round(ms)} ms`;
    if (ms < 59_950)
        return `${(ms / 1000).toFixed(1)} s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
function facts_location(path, line) {
    return line === undefined ? path : `${path}:${line}`;
}
/** The outcomes that occurred, worst first. */
function testOutcomes(tests) {
    return ['failed', 'passed', 'skipped'].flatMap((outcome) => tests?.[outcome] ? [[outcome, tests[outcome]]] : []);
}
function facts_englishTestCounts(tests) {
    return testOutcomes(tests)
        .map(([outcome, count], index) => {
        const noun = count === 1 ? 'test ' : 'tests ';
        return `${count} ${index === 0 ? noun : ''}${outcome}`;
    })
        .join(', ');
}
function facts_isBroken(check) {
    return check.status === 'fail' || check.status === 'error';
}
/** Only a review makes evidence with a required manual check hold. */
function isSettledByReview(check, state) {
    return check.kind === 'manual' && check.required && state === 'fresh';
}
/** What a reader must see comes first, so that a cut takes the plain passes. */
function facts_worstFirst(checks) {
    const rank = (check) => {
        if (check.status === 'pass')
            return check.flaky ? 4 : 5;
        return (check.required ? 0 : 2) + (facts_isBroken(check) ? 0 : 1);
    };
    return checks.toSorted((a, b) => rank(a) - rank(b));
}

;// CONCATENATED MODULE: ./lib/report/brief.ts




/** Sizes are in UTF-8 bytes. The whole brief has this much for each failed check that it explains. */
const BYTES_PER_FAILURE = 1950;
const MOST_EXPLAINED = 4;
const LINE_BYTES = 220;
function renderBrief(evidence, findings) {
    const checks = worstFirst(evidence.checks);
    const explained = checks.filter(isBroken).slice(0, MOST_EXPLAINED);
    const others = checks.filter((check) => !explained.includes(check));
    // Beside a failure, the lists give way to its cause.
    const listBytes = 400 * (explained.length || MOST_EXPLAINED);
    const head = headline(evidence);
    const rest = [
        fitted(others, (check) => checkLine(check, evidence.runId), listBytes).join('\n'),
        brief_movedPaths(evidence.workspace.moved ?? []),
        checks.some((check) => check.required) ? '' : explain({ code: 'nothing-required' }, ''),
        renderFindings(findings, listBytes),
    ];
    const share = BYTES_PER_FAILURE - Buffer.byteLength([head, ...rest].join('\n\n')) / explained.length;
    const causes = explained.map((check) => explanation(check, evidence.runId, Math.floor(share) - 2));
    return [head, ...causes, ...rest].filter(Boolean).join('\n\n');
}
/** The findings under a heading, in at most `bytes`. Empty when there is none. */
function renderFindings(findings, bytes = 8000) {
    if (findings.length === 0)
        return '';
    const heading = 'Findings, which a person must review:';
    const lineOf = ({ kind, path, line, detail }) => `  ${printable_oneLine(`${kind} ${facts_location(path, line)}: ${detail}`, 300)}`;
    return [heading, ...fitted(findings, lineOf, bytes - heading.length - 1)].join('\n');
}
function headline({ verdict, counts, runId }) {
    const passed = `${counts.pass} of ${counts.total} ${counts.total === 1 ? 'check' : 'checks'} passed`;
    return oneLine(`Verdict: ${verdict}. ${passed} (run ${runId}).`, 120);
}
function checkLine(check, runId) {
    const notes = [
        check.required ? '' : 'optional',
        check.flaky
            ? `flaky: failed in run ${check.flaky.runId}, passed in run ${check.reused?.runId ?? runId}`
            : '',
        englishTestCounts(check.tests),
        check.kind === 'command' && check.durationMs > 0 ? duration(check.durationMs) : '',
        check.reused ? `reused from run ${check.reused.runId}` : '',
    ].filter(Boolean);
    const status = check.status === 'pass' ? 'pass' : check.status.toUpperCase();
    const name = `${status} ${oneLine(check.id, 60)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
    if (check.status === 'pass' || !check.detail)
        return oneLine(name, LINE_BYTES);
    // A detail can end with the command that the user must run, so it gets more room than a line.
    return oneLine(`${name}: ${check.detail}`, isBroken(check) ? 500 : 360);
}
function explanation(check, runId, bytes) {
    const command = check.command ? `  $ ${oneLine(check.command, bytes / 8)}` : '';
    const lines = [oneLine(checkLine(check, runId), bytes / 3), command];
    const room = bytes - Buffer.byteLength(lines.join('\n')) - 1;
    const failures = check.failures ?? [];
    const each = (room - 30) / Math.min(failures.length, 3);
    const cause = failures.length > 0
        ? fitted(failures, (failure) => failureText(failure, each), room)
        : outputTail(check.output, room);
    return [...lines, ...cause].filter(Boolean).join('\n');
}
function failureText({ name, file, line, message }, bytes) {
    const place = file === undefined ? '' : ` (${oneLine(location(file, line), bytes / 3)})`;
    let text = `  - ${oneLine(name, bytes / 4)}${place}`;
    for (const part of linesOf(message)) {
        const room = bytes - Buffer.byteLength(text) - 6;
        if (room < 20)
            break;
        text += `\n    ${oneLine(part, room)}`;
    }
    return text;
}
/** The bar sets output apart, so that no line of it can pass for one of ours. */
function outputTail(output, bytes) {
    const lines = linesOf(output)
        .slice(-30)
        .map((line) => `  | ${Buffer.byteLength(line) > bytes / 2 ? tailOf(line, Math.floor(bytes / 2)) : line}`);
    while (lines.length > 0 && Buffer.byteLength(lines.join('\n')) > bytes)
        lines.shift();
    return lines;
}
function linesOf(text) {
    return printable(text)
        .split('\n')
        .filter((line) => line.trim());
}
function brief_movedPaths(moved) {
    if (moved.length === 0)
        return '';
    const paths = moved.map((path) => oneLine(path, 150 / Math.min(moved.length, 3)));
    return `Changed while the checks ran: ${listed(paths, 3)}. If a check writes there, add the path to .gitignore; or keep the change, as for a new lockfile, and verify again.`;
}
/** As many items as fit, and the number of the rest. */
function fitted(items, render, bytes) {
    const lines = [];
    let room = bytes - '  and 1000000 more'.length;
    for (const item of items) {
        const line = render(item);
        room -= Buffer.byteLength(line) + 1;
        if (room < 0)
            return [...lines, `  and ${items.length - lines.length} more`];
        lines.push(line);
    }
    return lines;
}

;// CONCATENATED MODULE: ./lib/gate/words.ts



const LAST_REMINDER = 'This is the last reminder. If you cannot make the checks pass, tell the user that the work is unverified.';
function unverifiedReminder({ status, changed, isPolicyWeaker, hasChecks }) {
    const paths = (0,lib_text/* listed */.KE)(changed.map((path) => printable_oneLine(path, 120)));
    return [
        `${paths ? `This turn changed ${paths}, and the` : 'The'} work is not verified (${status.state}).`,
        printable_oneLine(status.reason, 1200),
        !hasChecks && 'The project lists no check, so give it one that proves the work.',
        isPolicyWeaker &&
            'The policy from the start of this turn still applies: restore it, or tell the user why it changed.',
    ]
        .filter(Boolean)
        .join(' ');
}
function brokenPolicyReminder(cause) {
    return `The work cannot be verified, because the policy broke during this turn: ${printable_oneLine(cause, 600)} Mend it.`;
}
function findingsReminder(findings) {
    const remedy = 'This turn may have made the checks ask for less. Undo that, or tell the user why it is right.';
    return `${remedy}\n${renderFindings(findings, 1500)}`;
}
function unverifiedNotice(cause) {
    return `Claimcheck: the turn ended, and its work is unverified. ${printable_oneLine(cause, 600)}`;
}
function faultNotice(cause) {
    return `Claimcheck could not judge this turn, so any work in it is unverified. ${printable_oneLine(cause, 600)}`;
}
function unsearchedNotice(cause) {
    return `Claimcheck could not search this turn's change for findings. ${printable_oneLine(cause, 600)}`;
}

;// CONCATENATED MODULE: ./lib/gate/decide.ts


/** Whether the turn ends freely, whatever the tree holds. */
function isExempt({ mode, requireGateAfterWrite }, hasOnlyRead = false) {
    return mode === 'off' || (hasOnlyRead && requireGateAfterWrite);
}
function decide(before, { mode, maxNudgesPerSession: budget }, objection, findings = []) {
    const state = { ...before, turn: { ...before.turn }, session: { ...before.session } };
    const { turn, session } = state;
    const parts = [];
    const isDue = ({ subject }) => mode === 'strict' || (session.remindedOf.length < budget && !session.remindedOf.includes(subject));
    if (objection && turn.reminders < budget && isDue(objection)) {
        turn.reminders++;
        if (mode === 'warn')
            session.remindedOf = [...session.remindedOf, objection.subject];
        const isLast = mode === 'strict' && turn.reminders === budget;
        parts.push(isLast ? `${objection.reminder} ${LAST_REMINDER}` : objection.reminder);
    }
    const unraised = findings.filter((finding) => !turn.raisedFindings.includes(keyOf(finding)));
    if (unraised.length > 0 && turn.findingReminders < budget) {
        turn.findingReminders++;
        turn.raisedFindings = [...turn.raisedFindings, ...unraised.map(keyOf)];
        parts.push(findingsReminder(unraised));
    }
    if (parts.length > 0)
        return { state, hold: `${REMINDER_MARK} ${parts.join('\n\n')}` };
    return objection ? { state, notice: unverifiedNotice(objection.cause) } : { state };
}
/** A pass renews the session's budget, also when the tree has changed again since. */
function renewedBy(state, { state: judged, verdict, digest }) {
    const isPass = judged === 'fresh' || judged === 'needs-review' || (judged === 'stale' && verdict === 'pass');
    if (!isPass || digest === null || digest === state.session.lastPass)
        return state;
    return { ...state, session: { remindedOf: [], lastPass: digest } };
}
/** Without the line, which moves with any edit above it. */
function keyOf({ kind, path, detail }) {
    return `${kind} ${path} ${detail}`;
}

;// CONCATENATED MODULE: ./lib/gate/observe.ts
// Gathers what the gate needs to know at the end of a turn.









/** Undefined for a turn that has nothing to prove. */
async function observe(project, baseline, present, { ownRuns, rerun, judgedApart = [] }) {
    // A path that the turn itself excluded still counts.
    const excluded = present.excluded.filter((path) => (0,git_paths/* isUnder */.Jo)(path, baseline.excluded));
    const snapshot = excluded.length === present.excluded.length
        ? present
        : { ...present, ...(await fingerprintWorkingTree(project, excluded)) };
    const isChanged = snapshot.fingerprint !== baseline.tree.fingerprint;
    if (!isChanged && baseline.policy.gate.requireGateAfterWrite)
        return undefined;
    const stillRequired = requiredOf(present.policy);
    const definitions = new Set(stillRequired.map(plan_definition/* definitionOf */.F));
    const dropped = requiredOf(baseline.policy).filter((check) => !definitions.has((0,plan_definition/* definitionOf */.F)(check)));
    const required = [...stillRequired, ...dropped];
    const [{ status }, changed, search] = await Promise.all([
        judgeSnapshot(project, snapshot, { ...storedEvidence(project, snapshot, { ownRuns }), required, rerun }),
        isChanged ? changedSince(project.repository, baseline.tree, snapshot) : [],
        Promise.resolve(isChanged ? findingsSince(project, baseline, snapshot) : []).then((findings) => ({ findings }), (error) => ({ findings: [], searchFault: (0,errors/* messageOf */.bD)(error) })),
    ]);
    if (changed.length > 0 && changed.every((path) => (0,git_paths/* isUnder */.Jo)(path, judgedApart)))
        return undefined;
    const isPolicyWeaker = dropped.length > 0 || snapshot.fingerprint !== present.fingerprint;
    return { status, changed, ...search, isPolicyWeaker, hasChecks: required.length > 0 };
}
async function findingsSince(project, baseline, snapshot) {
    const tree = await restoreTree(project.repository, baseline.tree, snapshot.tree);
    if (tree === undefined)
        return [];
    const texts = new Map(baseline.texts);
    const source = sourceOf(project.repository, tree, (path) => texts.get(path));
    const findings = await findingsBetween(project, { tree, source, policy: baseline.policy }, snapshot);
    // Without its earlier text, every marker in a file would look new.
    const isUnknown = (path) => !!tree.changes.get(path) && (0,watched/* isWatched */.Df)(path) && !texts.has(path);
    return findings.filter(({ kind, path }) => kind === 'protected-path' || !isUnknown(path));
}

;// CONCATENATED MODULE: ./lib/gate/index.ts
// Holds an agent's turn until there is fresh evidence. Neither function throws: a fault lets the turn end.







/** Takes the fingerprint and the policy. `previous` is the state that the conversation's last turn left. */
async function startTurn(project, previous) {
    const state = newTurn(previous);
    try {
        if (isOff(project))
            return { ...state, isOff: true };
        return { ...state, baseline: baselineOf(project, await snapshotWorkingTree(project)) };
    }
    catch {
        // If the fault lasts, the turn's end meets it too, and tells the user.
        return state;
    }
}
/** Call it at each attempt to stop. */
async function endTurn(project, previous, options = {}) {
    const state = previous ?? newTurn();
    try {
        return await judgeTurn(project, state, options);
    }
    catch (error) {
        const cause = (0,errors/* messageOf */.bD)(error);
        const isBrokenByTurn = error instanceof errors/* ClaimcheckError */.Fy && error.code === 'policy';
        if (!isBrokenByTurn || !state.baseline)
            return { state, notice: faultNotice(cause) };
        return decide(state, state.baseline.policy.gate, {
            subject: cause,
            cause,
            reminder: brokenPolicyReminder(cause),
        });
    }
}
async function judgeTurn(project, state, options) {
    if (state.isOff)
        return { state };
    const { gate } = state.baseline?.policy ?? readWrittenPolicy(project);
    if (isExempt(gate, options.hasOnlyRead))
        return { state };
    const present = await snapshotWorkingTree(project);
    const baseline = state.baseline ?? (await assumedBaseline(project, present, options.since));
    const seen = await observe(project, baseline, present, options);
    if (seen === undefined)
        return { state };
    const { status, findings, searchFault } = seen;
    const objection = status.state === 'fresh' || status.state === 'needs-review'
        ? undefined
        : { subject: status.fingerprint, cause: status.reason, reminder: unverifiedReminder(seen) };
    const decision = decide(renewedBy(state, status), gate, objection, findings);
    return searchFault === undefined || objection
        ? decision
        : { ...decision, notice: unsearchedNotice(searchFault) };
}
function newTurn(previous) {
    return {
        turn: { reminders: 0, findingReminders: 0, raisedFindings: [] },
        session: previous?.session ?? { remindedOf: [] },
    };
}
function isOff(project) {
    return readWrittenPolicy(project).gate.mode === 'off';
}

;// CONCATENATED MODULE: ./lib/report/document.ts
// The outline that describe.ts writes, and that Markdown and HTML each lay out.

const CODE = '\x01';
const QUOTE = '\x02';
const END = '\x03';
function fenced(start, text, bytes) {
    const line = printable_oneLine(text, bytes);
    return line && start + line + END;
}
/** An id, a path or a command. */
function code(text, bytes = 300) {
    return fenced(CODE, text, bytes);
}
/** Someone else's prose. */
function quote(text, bytes = 300) {
    return fenced(QUOTE, text, bytes);
}
function document_spansOf(phrase) {
    return phrase
        .split(new RegExp(`([${CODE}${QUOTE}][^${END}]*)${END}`))
        .filter(Boolean)
        .map((part) => {
        if (part.startsWith(CODE))
            return { kind: 'code', text: part.slice(1) };
        return part.startsWith(QUOTE) ? { kind: 'quote', text: part.slice(1) } : { kind: 'words', text: part };
    });
}

;// CONCATENATED MODULE: ./lib/report/phrases.ts
// Small pieces that the parts of a report share.

/** In UTC, since a report has readers in many places. */
function moment(iso) {
    const date = new Date(iso);
    if (Number.isNaN(date.getTime()))
        return code(iso);
    return `${date.toISOString().slice(0, -8).replace('T', ' ')} UTC`;
}
/** The first items that there is room for, and the number of the rest. */
function firstOf(items, say, { words, room }) {
    const rest = items.length - room.items;
    return [...items.slice(0, room.items).map(say), ...(rest > 0 ? [words.more(rest)] : [])].filter(Boolean);
}
/** Says how many of `total` were left out, if any. */
function theRest(total, shown, words) {
    return total > shown ? [{ type: 'paragraph', text: words.more(total - shown) }] : [];
}
/** `text (a, b)`, or only the text when no note has anything to say. */
function withNotes(text, notes, words) {
    const aside = notes.filter(Boolean).join(words.comma);
    return aside ? text + words.aside(aside) : text;
}

;// CONCATENATED MODULE: ./lib/report/describe-checks.ts



const TONES = { pass: 'good', fail: 'bad', error: 'bad', unknown: 'waiting' };
function describeChecks(evidence, { status: { state }, context }, voice) {
    const { words, room } = voice;
    const { labels } = words;
    const checks = facts_worstFirst(evidence.checks);
    if (checks.length === 0)
        return [];
    const caveat = { stale: words.staleChecks, untrusted: words.untrustedChecks }[state] ?? '';
    const rows = checks.slice(0, room.items).map((check) => {
        const planned = evidence.plan.checks.find(({ id }) => id === check.id);
        return [
            { text: nameOf(check, voice) },
            { text: subjectOf(check, planned, voice) },
            // A pass that does not count here must not look green.
            check.kind === 'manual' && context?.checked === 'commit'
                ? { text: words.leftToPullRequest }
                : { text: describe_checks_resultOf(check, state, voice), tone: caveat ? undefined : toneOf(check, state) },
            { text: check.kind === 'command' && check.durationMs > 0 ? facts_duration(check.durationMs) : '' },
        ];
    });
    const notes = firstOf(historyOf(checks, evidence, voice), (note) => note, voice);
    return [
        { type: 'heading', text: withNotes(words.checks(evidence.counts), [caveat], words) },
        { type: 'table', head: [labels.check, labels.command, labels.result, labels.time], rows },
        ...theRest(checks.length, rows.length, words),
        ...(notes.length > 0 ? [{ type: 'list', items: notes }] : []),
    ];
}
function toneOf(check, state) {
    if (isSettledByReview(check, state))
        return 'good';
    return check.flaky || (facts_isBroken(check) && !check.required) ? 'warning' : TONES[check.status];
}
function nameOf(check, { words, room }) {
    // A title that was derived from the rest of the row adds nothing to it.
    const derived = check.kind === 'manual' || [check.id, check.command, check.path].includes(check.title);
    const notes = [derived ? '' : quote(check.title, room.text), check.required ? '' : words.optional];
    return withNotes(code(check.id), notes, words);
}
function subjectOf(check, planned, { words, room }) {
    if (check.kind === 'manual') {
        // The earlier plugin recorded no requirement.
        return quote((planned?.kind === 'manual' && planned.requirement) || check.title, room.text);
    }
    const notes = [
        planned?.kind === 'command' && planned.cwd ? words.inFolder(code(planned.cwd)) : '',
        planned?.kind === 'command' && planned.expectExitCode ? words.expectingExit(planned.expectExitCode) : '',
        planned?.kind === 'file' && planned.contains ? words.containing(code(planned.contains, room.text)) : '',
    ];
    return withNotes(code(check.command ?? check.path ?? '', room.text), notes, words);
}
function describe_checks_resultOf(check, state, { words }) {
    if (check.kind === 'manual')
        return isSettledByReview(check, state) ? words.accepted : words.manual;
    const notes = [words.tests(check.tests), check.flaky ? words.flaky : '', check.reused ? words.reused : ''];
    return withNotes(words.statuses[check.status], notes, words);
}
/** The runs behind each flaky and each reused result. */
function historyOf(checks, evidence, { words }) {
    const run = ({ runId, createdAt }) => code(runId) + words.aside(moment(createdAt));
    return checks.flatMap(({ id, flaky, reused }) => [
        ...(flaky ? [words.flakyRuns(code(id), run(flaky), run(reused ?? evidence))] : []),
        ...(reused ? [words.reusedFrom(code(id), run(reused))] : []),
    ]);
}

;// CONCATENATED MODULE: ./lib/report/describe-output.ts





/** How much of an unknown runner's output stands unfolded as the cause. */
const CAUSE = { lines: 12, bytes: 1000 };
const MOST_FAILURES = 10;
/** In a shard that passed, a check without a result is another shard's, and no trouble. */
function describeTrouble(evidence, voice, hasShardPassed = false) {
    return facts_worstFirst(evidence.checks)
        .slice(0, voice.room.items)
        .flatMap((check) => {
        if (check.status === 'pass' || check.kind === 'manual')
            return [];
        if (hasShardPassed && check.status === 'unknown')
            return [];
        const detail = quote(check.detail, voice.room.text);
        return [
            { type: 'heading', text: voice.words.why[check.status](code(check.id)) },
            ...(detail ? [{ type: 'paragraph', text: detail }] : []),
            ...describe_output_causeOf(check, voice),
        ];
    });
}
function describe_output_causeOf(check, voice) {
    const { words, room } = voice;
    const failures = check.failures ?? [];
    if (failures.length > 0) {
        const shown = failures.slice(0, Math.min(room.items, MOST_FAILURES));
        return [
            ...shown.flatMap((failure) => describeFailure(failure, voice)),
            ...theRest(failures.length, shown.length, words),
            ...foldedOutput(check, room.output, voice),
        ];
    }
    const whole = printable_printable(check.output).trimEnd();
    const tail = printable_tailOf(whole.split('\n').slice(-CAUSE.lines).join('\n'), Math.min(CAUSE.bytes, 2 * room.text));
    return [...verbatim(tail), ...(tail === whole ? [] : foldedOutput(check, room.output, voice))];
}
function describeFailure({ name, file, line, message }, { words, room }) {
    const place = file === undefined ? '' : code(facts_location(file, line), room.text);
    return [
        { type: 'paragraph', text: withNotes(code(name, room.text), [place], words) },
        ...verbatim((0,lib_text/* clipped */.cz)(printable_printable(message).trimEnd(), room.text)),
    ];
}
function describePassedOutput(evidence, voice) {
    return evidence.checks
        .filter((check) => check.status === 'pass')
        .flatMap((check) => foldedOutput(check, voice.room.passedOutput, voice));
}
function foldedOutput(check, bytes, { words }) {
    const blocks = bytes > 0 ? verbatim(printable_tailOf(check.output, bytes)) : [];
    if (blocks.length === 0)
        return [];
    const whole = !check.outputTruncated && Buffer.byteLength(check.output) <= bytes;
    const id = code(check.id);
    return [{ type: 'fold', summary: whole ? words.output(id) : words.partOfOutput(id), blocks }];
}
function verbatim(text) {
    return text ? [{ type: 'verbatim', text }] : [];
}

;// CONCATENATED MODULE: ./lib/report/words/en.ts



const en = {
    tag: 'en',
    colon: ': ',
    comma: ', ',
    space: ' ',
    aside: (text) => ` (${text})`,
    more: (count) => `and ${count} more`,
    labels: {
        commit: 'Commit',
        project: 'Project',
        producer: 'Evidence',
        finished: 'Finished',
        staleSince: 'Stale since',
        shard: 'Shard',
        reviewers: 'Accepted by',
        check: 'Check',
        command: 'What it checks',
        result: 'Result',
        time: 'Time',
        findings: 'Findings',
        changed: 'Changed since the checks ran',
        moved: 'Changed while the checks ran',
        record: 'Digest and fingerprint',
        state: 'State',
        verdict: 'Recorded verdict',
        fingerprint: 'Fingerprint',
        recordedFingerprint: 'Recorded fingerprint',
        digest: 'Digest',
        excluded: 'Left out of the fingerprint',
        run: 'Run',
        workflowRun: 'Workflow run',
        artifact: 'Evidence and full report',
    },
    states: {
        missing: 'there is no evidence',
        invalid: 'the evidence is damaged',
        untrusted: 'the evidence does not count here',
        stale: 'the evidence is out of date',
        failed: 'a required check failed',
        incomplete: 'the proof is not complete',
        'needs-review': 'a person must review this',
        fresh: 'the evidence holds',
    },
    statuses: { pass: 'Passed', fail: 'Failed', error: 'Error', unknown: 'No result' },
    findingKinds: {
        'policy-loosened': 'Policy loosened',
        'script-changed': 'Script changed',
        'test-removed': 'Test removed',
        'test-skipped': 'Test skipped',
        'protected-path': 'Protected path changed',
    },
    // Foreign text holds no NUL, so only the place of the command is replaced.
    cause: (cause) => explain_explain(cause, '\0').replaceAll('`\0`', 'the command below'),
    howToAccept: `Someone with write access settles it by approving this commit, or with a review that says ${code('/claimcheck accept')}.`,
    shortened: 'This report was shortened to fit.',
    checked: {
        head: (commit) => `${commit}. The pull request's HEAD was checked; the merge result was not.`,
        merge: (commit) => `${commit}. The merge result was checked.`,
        commit: (commit) => commit,
    },
    thisRun: 'Produced by this workflow run, which ran the checks itself.',
    uploaded: (from) => `Uploaded, from ${from}.`,
    claimedAuthor: (author) => `It names ${author} as its author, which is only a claim.`,
    signed: (signer) => `Signed by ${signer}, which proves who vouches for it, not that the checks ran.`,
    unsigned: 'No signature was verified, and this job did not run the checks.',
    shard: (shard) => `${shard}. This job ran only a part of the checks; a last job decides.`,
    shardPassed: "This shard's own required checks passed.",
    checks: ({ pass, total }) => `Checks: ${pass} of ${total} passed`,
    staleChecks: 'out of date',
    untrustedChecks: 'only claimed',
    optional: 'optional',
    manual: 'For a person to confirm',
    accepted: 'Accepted in review',
    leftToPullRequest: "Left to the pull request's review",
    inFolder: (folder) => `in ${folder}`,
    containing: (text) => `containing ${text}`,
    expectingExit: (code) => `expecting exit code ${code}`,
    tests: facts_englishTestCounts,
    reused: 'reused',
    flaky: 'flaky',
    reusedFrom: (id, run) => `${id} did not run again: its result is from run ${run}.`,
    flakyRuns: (id, failed, passed) => `${id} is flaky: on the same content, it failed in run ${failed} and passed in run ${passed}.`,
    why: {
        fail: (id) => `Why ${id} failed`,
        error: (id) => `Why ${id} did not finish`,
        unknown: (id) => `Why ${id} has no result`,
    },
    output: (id) => `Output of ${id}`,
    partOfOutput: (id) => `Part of the output of ${id}`,
};

;// CONCATENATED MODULE: ./lib/report/words/zh.ts


const MOST_LISTED = 10;
function zh_listed(items) {
    const shown = items.slice(0, MOST_LISTED).join('、');
    return items.length > MOST_LISTED ? `${shown} 等 ${items.length} 项` : shown;
}
function cause(cause) {
    const run = '请运行下面的命令。';
    const mend = '请先修复，再运行下面的命令。';
    const addCheck = `请在 claimcheck.json 中添加一项，例如 ${code('{"checks": [{"command": "make test"}]}')}。`;
    switch (cause.code) {
        case 'no-evidence':
            return `尚无证据。${run}`;
        case 'damaged':
            return `证据已损坏：${cause.detail}。${run}`;
        case 'untrusted':
            return `此处不采信这份证据：${cause.detail}。${run}`;
        case 'earlier-plugin':
            return `证据来自旧版插件，其指纹可能漏掉改动。${run}`;
        case 'other-root':
            return `证据属于另一个项目，其位置是：${cause.root || '仓库根目录'}。${run}`;
        case 'other-exclusions':
            return `这次运行排除了 ${zh_listed(cause.paths)}，而策略并未排除。ignorePaths 和 evidenceDir 只应在 claimcheck.json 中设置。${run}`;
        case 'changed':
            return `检查运行之后发生了改动：${zh_listed(cause.paths) || 'git 目前无法列出具体文件'}。${run}`;
        case 'expired':
            return `证据生成于 ${cause.finishedAt}，不在 max-age 允许的范围内。${run}`;
        case 'checks-failed':
            return `未通过的检查：${zh_listed(cause.ids)}。${mend}`;
        case 'tree-moved':
            return `检查运行期间发生了改动：${zh_listed(cause.paths)}。如果是检查自己写入的，请把该路径加入 .gitignore；若是新生成的锁文件等需要的改动，保留即可。${run}`;
        case 'no-result':
            return `没有结果的检查：${zh_listed(cause.ids)}。${mend}`;
        case 'policy-unmet':
            return `以下必需检查不在证据中，或定义与策略不同：${zh_listed(cause.ids)}。${run}`;
        case 'nothing-required':
            return `没有任何必需检查，因此无法证明任何事。${addCheck}`;
        case 'empty-policy':
            return `策略未要求任何检查，因此无法证明任何事。${addCheck}`;
        case 'review': {
            const manual = cause.manual.length > 0 ? [`确认 ${zh_listed(cause.manual)}`] : [];
            const findings = cause.findings > 0 ? ['审查下列疑点'] : [];
            return `余下的事只能由人来完成：${[...manual, ...findings].join('，并')}。`;
        }
        case 'holds':
            return '所有必需检查均已通过，且检查的正是当前这份内容。';
    }
}
const zh_OUTCOMES = { passed: '通过', failed: '失败', skipped: '跳过' };
const zh = {
    tag: 'zh-Hans',
    colon: '：',
    comma: '，',
    space: '',
    aside: (text) => `（${text}）`,
    more: (count) => `另有 ${count} 项`,
    labels: {
        commit: '提交',
        project: '项目',
        producer: '证据来源',
        finished: '完成时间',
        staleSince: '证据对应的提交',
        shard: '分片',
        reviewers: '批准人',
        check: '检查',
        command: '检查内容',
        result: '结果',
        time: '耗时',
        findings: '疑点',
        changed: '检查运行之后的改动',
        moved: '检查运行期间的改动',
        record: '摘要与指纹',
        state: '状态',
        verdict: '记录的结论',
        fingerprint: '指纹',
        recordedFingerprint: '记录的指纹',
        digest: '摘要',
        excluded: '不计入指纹的路径',
        run: '运行编号',
        workflowRun: '工作流运行',
        artifact: '证据与完整报告',
    },
    states: {
        missing: '缺少证据',
        invalid: '证据已损坏',
        untrusted: '证据来源不受信任',
        stale: '证据已过期',
        failed: '有必需检查未通过',
        incomplete: '证据不完整',
        'needs-review': '需要人工审查',
        fresh: '证据有效',
    },
    statuses: { pass: '通过', fail: '未通过', error: '出错', unknown: '无结果' },
    findingKinds: {
        'policy-loosened': '策略被放宽',
        'script-changed': '脚本被修改',
        'test-removed': '测试被删除',
        'test-skipped': '测试被跳过',
        'protected-path': '受保护路径被修改',
    },
    cause,
    howToAccept: `请有写入权限的人批准此提交，或提交一条含有 ${code('/claimcheck accept')} 的审查意见。`,
    shortened: '因篇幅所限，本报告有删节。',
    checked: {
        head: (commit) => `${commit}。检查的是拉取请求的 HEAD，合并结果未经检查。`,
        merge: (commit) => `${commit}。检查的是合并结果。`,
        commit: (commit) => commit,
    },
    thisRun: '由本次工作流运行实际执行检查后生成。',
    uploaded: (from) => `上传的证据，取自 ${from}。`,
    claimedAuthor: (author) => `自称作者为 ${author}，未经证实。`,
    signed: (signer) => `已由 ${signer} 签名；签名只证明由谁担保，不证明检查确实运行过。`,
    unsigned: '没有经过验证的签名，本作业也未运行这些检查。',
    shard: (shard) => `${shard}。本作业只运行了部分检查，结论由最后的汇总作业给出。`,
    shardPassed: '本分片负责的必需检查均已通过。',
    checks: ({ pass, total }) => `检查：共 ${total} 项，${pass} 项通过`,
    staleChecks: '已过期',
    untrustedChecks: '未经证实',
    optional: '可选',
    manual: '需人工确认',
    accepted: '已经审查批准',
    leftToPullRequest: '留待拉取请求评审确认',
    inFolder: (folder) => `目录 ${folder}`,
    containing: (text) => `须包含 ${text}`,
    expectingExit: (code) => `预期退出码 ${code}`,
    tests: (tests) => testOutcomes(tests)
        .map(([outcome, count], index) => `${count} 个${index === 0 ? '测试' : ''}${zh_OUTCOMES[outcome]}`)
        .join('，'),
    reused: '沿用',
    flaky: '不稳定',
    reusedFrom: (id, run) => `${id} 没有重新运行，结果沿用自运行 ${run}。`,
    flakyRuns: (id, failed, passed) => `${id} 不稳定：对同一份内容，运行 ${failed}失败，而运行 ${passed}通过。`,
    why: {
        fail: (id) => `${id} 未通过的原因`,
        error: (id) => `${id} 未能完成的原因`,
        unknown: (id) => `${id} 没有结果的原因`,
    },
    output: (id) => `${id} 的输出`,
    partOfOutput: (id) => `${id} 的部分输出`,
};

;// CONCATENATED MODULE: ./lib/report/describe.ts








const describe_WORDS = { en: en, zh: zh };
const describe_TONES = {
    missing: 'bad',
    invalid: 'bad',
    untrusted: 'bad',
    stale: 'bad',
    failed: 'bad',
    incomplete: 'warning',
    'needs-review': 'waiting',
    fresh: 'good',
};
function describe_describe(report, room) {
    const voice = { words: describe_WORDS[report.language], room };
    const { status, evidence } = report;
    const { labels } = voice.words;
    return [
        ...answer(report, voice),
        ...describe_provenance(report, voice),
        ...(evidence ? describeChecks(evidence, report, voice) : []),
        ...(evidence ? describeTrouble(evidence, voice, report.context?.hasShardPassed) : []),
        ...findings(status.findings, voice),
        ...paths(labels.changed, status.changed, voice),
        ...paths(labels.moved, evidence?.workspace.moved ?? [], voice),
        ...(evidence ? describePassedOutput(evidence, voice) : []),
        record(report, voice),
        ...describe_links(report.context, voice.words),
    ];
}
/** Does it hold, why not, and what mends it. */
function answer({ status, context, rerun = 'claimcheck verify' }, { words, room }) {
    const { state } = status;
    const title = `Claimcheck${words.colon}${words.states[state]}${words.aside(code(state))}`;
    if (context?.hasShardPassed && state === 'incomplete') {
        return [
            { type: 'title', text: title, tone: 'waiting' },
            { type: 'paragraph', text: words.shardPassed },
        ];
    }
    const reason = [words.cause(describe_fenced(status.cause, room))];
    if (state === 'needs-review' && context)
        reason.push(words.howToAccept);
    const remedy = context?.remedy ?? (state === 'needs-review' ? '' : rerun);
    return [
        { type: 'title', text: title, tone: describe_TONES[state] },
        { type: 'paragraph', text: reason.join(words.space) },
        ...(remedy && state !== 'fresh' ? [{ type: 'verbatim', text: printable_printable(remedy) }] : []),
    ];
}
/** Every text in a cause is foreign, also in a field that is added later. */
function describe_fenced(cause, room) {
    const fields = Object.entries(cause).map(([key, value]) => {
        if (Array.isArray(value))
            return [key, value.map((item) => code(String(item), room.text))];
        if (typeof value !== 'string' || key === 'code')
            return [key, value];
        return [key, (key === 'detail' ? quote : code)(value, room.text)];
    });
    return Object.fromEntries(fields);
}
function describe_provenance({ context, evidence, root }, voice) {
    const { words } = voice;
    const { labels } = words;
    const commit = (id) => code(id.slice(0, 12));
    return facts([
        [labels.commit, context && words.checked[context.checked](commit(context.commit))],
        [labels.staleSince, context?.staleSince && commit(context.staleSince)],
        [labels.project, code(root)],
        [labels.shard, context?.shard && words.shard(code(context.shard))],
        [labels.producer, context?.origin && producer(context.origin, words)],
        [labels.finished, evidence ? moment(evidence.finishedAt) : ''],
        [labels.reviewers, firstOf(context?.reviewers ?? [], (name) => code(name), voice).join(words.comma)],
    ]);
}
function producer(origin, words) {
    if (origin.kind === 'this-run')
        return words.thisRun;
    return [
        words.uploaded(code(origin.from)),
        origin.author ? words.claimedAuthor(code(origin.author)) : '',
        origin.signer ? words.signed(code(origin.signer)) : words.unsigned,
    ]
        .filter(Boolean)
        .join(words.space);
}
function findings(found, voice) {
    const { words, room } = voice;
    if (found.length === 0)
        return [];
    const say = ({ kind, path, line, detail }) => withNotes(words.findingKinds[kind], [code(facts_location(path, line), room.text)], words) +
        words.colon +
        quote(detail, room.text);
    return [
        { type: 'heading', text: words.labels.findings },
        { type: 'list', items: firstOf(found, say, voice) },
    ];
}
function paths(label, all, voice) {
    if (all.length === 0)
        return [];
    const items = firstOf(all, (path) => code(path, voice.room.text), voice);
    return [
        {
            type: 'fold',
            summary: label + voice.words.aside(String(all.length)),
            blocks: [{ type: 'list', items }],
        },
    ];
}
function record({ status, evidence }, voice) {
    const { labels, comma } = voice.words;
    const recorded = status.recordedFingerprint ?? status.fingerprint;
    const blocks = facts([
        [labels.state, code(status.state)],
        [labels.verdict, code(status.verdict)],
        [labels.fingerprint, code(status.fingerprint)],
        [labels.recordedFingerprint, recorded === status.fingerprint ? '' : code(recorded)],
        [labels.digest, code(status.digest ?? '')],
        [labels.run, code(evidence?.runId ?? '')],
        [labels.excluded, firstOf(evidence?.workspace.excluded ?? [], (path) => code(path), voice).join(comma)],
    ]);
    return { type: 'fold', summary: labels.record, blocks };
}
function facts(all) {
    const known = all.filter((fact) => Boolean(fact[1]));
    return known.length > 0 ? [{ type: 'facts', facts: known }] : [];
}
function describe_links(context, { labels }) {
    // Only a plain web address is linked, since that needs no escaping in either format.
    const found = [
        { label: labels.artifact, url: context?.artifactUrl ?? '' },
        { label: labels.workflowRun, url: context?.runUrl ?? '' },
    ].filter(({ url }) => /^https?:\/\/[\w.:/%?=#~+-]+$/.test(url));
    return found.length > 0 ? [{ type: 'links', links: found }] : [];
}

;// CONCATENATED MODULE: ./lib/report/markup.ts

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
function escapeHtml(text) {
    return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
function phraseHtml(phrase) {
    return document_spansOf(phrase)
        .map(({ kind, text }) => (kind === 'code' ? `<code>${escapeHtml(text)}</code>` : escapeHtml(text)))
        .join('');
}

;// CONCATENATED MODULE: ./lib/report/style.ts
/** The HTML report's style sheet. A tone has a sign as well as a colour, for readers who cannot tell colours apart. */
const STYLE = `
:root {
  --page: #fff; --panel: #f4f6f8; --line: #d5dae0; --text: #1c2127; --muted: #57616c; --link: #0b5cc4;
  --good: #14702f; --bad: #bb1f2a; --warning: #845700; --waiting: #5b43b5;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111419; --panel: #1b2027; --line: #343c46; --text: #e4e8ed; --muted: #9ba6b2; --link: #74b0ff;
    --good: #57c978; --bad: #ff8580; --warning: #e3b341; --waiting: #b7a4ff;
  }
}
.good { --tone: var(--good); --sign: "✓"; }
.bad { --tone: var(--bad); --sign: "✕"; }
.warning { --tone: var(--warning); --sign: "!"; }
.waiting { --tone: var(--waiting); --sign: "?"; }

body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.55 system-ui, sans-serif; }
main { max-width: 56rem; margin: 0 auto; padding: 2rem 1rem 3rem; overflow-wrap: anywhere; }
a { color: var(--link); }
h1, td[class] { color: var(--tone); }
h1::before, td[class]::before { content: var(--sign); display: inline-block; width: 1.25em; font-weight: 700; }
h1 {
  margin: 0 0 1rem; padding: .85rem 1rem; font-size: 1.35rem; line-height: 1.35;
  border-left: 5px solid; border-radius: 6px; background: color-mix(in srgb, var(--tone) 11%, var(--page));
}
h2 { margin: 2rem 0 .6rem; font-size: 1.05rem; }
p, ul { margin: .6rem 0; }
ul { padding-left: 1.3rem; }
li { margin: .2rem 0; }
code { font: .9em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
:not(pre, h1, h2) > code { padding: .1em .3em; border-radius: 4px; background: var(--panel); }
h1 code, h2 code, td code { font-weight: inherit; }
pre {
  margin: .6rem 0; padding: .7rem .9rem; max-height: 70vh; overflow: auto; white-space: pre-wrap;
  line-height: 1.4; border-radius: 6px; background: var(--panel);
}
dl { display: grid; grid-template-columns: fit-content(12rem) 1fr; gap: .35rem 1.25rem; margin: 1.1rem 0; }
dt { color: var(--muted); }
dd { margin: 0; }

table { width: 100%; border-collapse: collapse; }
th { color: var(--muted); font-size: .85em; text-align: left; white-space: nowrap; }
th, td { padding: .5rem 1rem .5rem 0; border-bottom: 1px solid var(--line); vertical-align: baseline; }
td { min-width: 7rem; }
tr > :last-child { min-width: 0; padding-right: 0; color: var(--muted); text-align: right; white-space: nowrap; }

details { margin: .6rem 0; padding: 0 .9rem; border: 1px solid var(--line); border-radius: 6px; }
:not(details) + details { margin-top: 1.25rem; }
summary { padding: .5rem 0; cursor: pointer; }
summary + * { margin-top: .2rem; }

@media (max-width: 40rem) {
  main { padding-top: 1rem; }
  h1 { font-size: 1.1rem; }
  dl { display: block; }
  dd { margin-bottom: .5rem; }
  thead, td:empty { display: none; }
  tr { display: grid; grid-template-columns: 1fr auto; gap: .2rem 1rem; padding: .6rem 0; border-bottom: 1px solid var(--line); }
  td { grid-column: 1 / -1; padding: 0; border: 0; }
  td:first-child { grid-area: 1 / 1; font-weight: 600; }
  td:last-child { grid-area: 1 / 2; }
}
@media print { pre { max-height: none; } }
`;

;// CONCATENATED MODULE: ./lib/report/html.ts
// Lays a report out as one page that loads nothing and runs nothing.





/** The page is the full report that a shortened comment links to. */
const ROOM = {
    // Twice the most that is kept, which leaves room for the note of a cut and for replacement marks.
    output: 2 * limits/* LIMITS */.b.outputBytes,
    passedOutput: 2 * limits/* LIMITS */.b.outputBytes,
    items: limits/* LIMITS */.b.recordedChanges,
    text: 4 * limits/* LIMITS */.b.commandLength,
};
function renderHtml(report) {
    const words = describe_WORDS[report.language];
    const styleHash = (0,external_node_crypto_.createHash)('sha256').update(STYLE).digest('base64');
    return `<!doctype html>
<html lang="${words.tag}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Claimcheck${words.colon}${words.states[report.status.state]}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${describe_describe(report, ROOM).map(blockHtml).join('\n')}
</main>
</body>
</html>
`;
}
function blockHtml(block) {
    switch (block.type) {
        case 'title':
            return `<h1 class="${block.tone}">${phraseHtml(block.text)}</h1>`;
        case 'heading':
            return `<h2>${phraseHtml(block.text)}</h2>`;
        case 'paragraph':
        case 'note':
            return `<p>${phraseHtml(block.text)}</p>`;
        case 'list':
            return `<ul>${block.items.map((item) => `<li>${phraseHtml(item)}</li>`).join('\n')}</ul>`;
        case 'facts': {
            const facts = block.facts.map(([label, value]) => `<dt>${phraseHtml(label)}</dt><dd>${phraseHtml(value)}</dd>`);
            return `<dl>${facts.join('\n')}</dl>`;
        }
        case 'table': {
            const head = block.head.map((label) => `<th scope="col">${phraseHtml(label)}</th>`).join('');
            const rows = block.rows.map((row) => `<tr>${row.map(cellHtml).join('')}</tr>`).join('\n');
            return `<table><thead><tr>${head}</tr></thead><tbody>\n${rows}\n</tbody></table>`;
        }
        case 'verbatim':
            return `<pre><code>${escapeHtml(block.text)}</code></pre>`;
        case 'fold':
            return `<details><summary>${phraseHtml(block.summary)}</summary>\n${block.blocks.map(blockHtml).join('\n')}\n</details>`;
        case 'links': {
            const links = block.links.map(({ label, url }) => `<a href="${escapeHtml(url)}">${phraseHtml(label)}</a>`);
            return `<p>${links.join(' · ')}</p>`;
        }
    }
}
function cellHtml({ text, tone }) {
    return `<td${tone ? ` class="${tone}"` : ''}>${phraseHtml(text)}</td>`;
}

;// CONCATENATED MODULE: ./lib/report/in-toto.ts
// The evidence as an unsigned in-toto Statement with the test-result predicate, for a tool that signs it.



/** In any other state the recorded tree was not held against a policy, so no result would be known to be true. */
const JUDGED = ['failed', 'incomplete', 'needs-review', 'fresh'];
function renderInToto({ status, evidence, root, context }) {
    if (!evidence || !JUDGED.includes(status.state)) {
        const reason = printable_oneLine(status.reason, 2000);
        throw new errors/* ClaimcheckError */.Fy('evidence', `Nothing can be attested in state ${status.state}. ${reason}`);
    }
    const { workspace, checks, plan } = evidence;
    const named = (result) => checks.filter((check) => resultOfCheck(check, status) === result).map((check) => check.id);
    const statement = {
        _type: 'https://in-toto.io/Statement/v1',
        // A fingerprint from outside git is a tree id too, in git's SHA-256 format.
        subject: [
            {
                name: 'source',
                digest: { gitTree: workspace.fingerprint },
                annotations: { excluded: workspace.excluded ?? [] },
            },
        ],
        predicateType: 'https://in-toto.io/attestation/test-result/v0.1',
        predicate: {
            result: resultOfRun(evidence, status),
            configuration: [
                {
                    name: 'claimcheck-plan',
                    mediaType: 'application/json',
                    content: Buffer.from(JSON.stringify(plan)).toString('base64'),
                    annotations: {
                        root,
                        state: status.state,
                        verdict: evidence.verdict,
                        runId: evidence.runId,
                        finishedAt: evidence.finishedAt,
                        evidenceDigest: evidence.digest,
                    },
                },
            ],
            // The link is to the run of the tests, which for uploaded evidence is not this one.
            url: context?.origin?.kind === 'this-run' ? context.runUrl : undefined,
            passedTests: named('PASSED'),
            warnedTests: named('WARNED'),
            failedTests: named('FAILED'),
        },
    };
    return `${JSON.stringify(statement, null, 2)}\n`;
}
function resultOfCheck(check, status) {
    if (check.status === 'pass')
        return check.flaky ? 'WARNED' : 'PASSED';
    return isSettledByReview(check, status.state) ? 'WARNED' : 'FAILED';
}
/** Consumers take `WARNED` for a pass, so it too needs evidence that holds. */
function resultOfRun({ checks }, status) {
    const blocking = checks.some((check) => check.required && resultOfCheck(check, status) === 'FAILED');
    if (!status.fresh || blocking)
        return 'FAILED';
    const clean = checks.every((check) => resultOfCheck(check, status) === 'PASSED');
    return clean && status.findings.length === 0 ? 'PASSED' : 'WARNED';
}

;// CONCATENATED MODULE: ./lib/report/markdown.ts
// Lays a report out as GitHub's Markdown. GitHub makes mentions, references and emoji of any text outside
// code, however it is escaped, so foreign text goes into code unless it is nothing but words.





const ICONS = { good: '✅', bad: '❌', warning: '⚠️', waiting: '⏳' };
const FULL = { output: 65_536, passedOutput: 0, items: 300, text: 4000 };
/** What a report gives up to fit, least useful first. Each step adds to those before it. */
const CUTS = [
    { output: 16_384 },
    { output: 4096 },
    { output: 1024, text: 1000 },
    { output: 0 },
    { items: 100 },
    { items: 30, text: 300 },
    { items: 10 },
    { items: 3, text: 150 },
    { items: 1, text: 60 },
];
/** `maxLength` is in UTF-8 bytes, so the result also fits a limit of that many characters. */
function renderMarkdown(report, { maxLength = Infinity } = {}) {
    const fits = (parts) => Buffer.byteLength(joined(parts)) <= maxLength;
    const shortened = blockMarkdown({ type: 'note', text: describe_WORDS[report.language].shortened });
    let room = FULL;
    let parts = describe_describe(report, room).map(blockMarkdown);
    if (fits(parts))
        return joined(parts);
    for (const cut of CUTS) {
        room = { ...room, ...cut };
        parts = describe_describe(report, room).map(blockMarkdown);
        if (fits([...parts, shortened]))
            return joined([...parts, shortened]);
    }
    // Whole blocks go from the end, down to the title.
    while (parts.length > 1) {
        parts.pop();
        if (fits([...parts, shortened]))
            return joined([...parts, shortened]);
    }
    return fits(parts) ? joined(parts) : '';
}
/** For a run that judged nothing. It is in English, since the policy may be what could not be read. */
function renderFault(message, runUrl) {
    const blocks = [
        { type: 'title', text: 'Claimcheck: nothing could be judged', tone: 'bad' },
        { type: 'verbatim', text: clipped(printable(message), FULL.text) },
        ...links({ runUrl }, WORDS.en),
    ];
    return joined(blocks.map(blockMarkdown));
}
function joined(parts) {
    return `${parts.join('\n\n')}\n`;
}
function blockMarkdown(block) {
    switch (block.type) {
        case 'title':
            return `### ${ICONS[block.tone]} ${inline(block.text)}`;
        case 'heading':
            return `#### ${inline(block.text)}`;
        case 'paragraph':
            return inline(block.text);
        case 'note':
            return `<sub>${inline(block.text)}</sub>`;
        case 'list':
            return block.items.map((item) => `- ${inline(item)}`).join('\n');
        case 'facts':
            return block.facts.map(([label, value]) => `- **${inline(label)}** · ${inline(value)}`).join('\n');
        case 'table':
            return [block.head.map((label) => inline(label)), block.head.map(() => '---')]
                .concat(block.rows.map((row) => row.map(cellMarkdown)))
                .map((cells) => `| ${cells.join(' | ')} |`)
                .join('\n');
        case 'verbatim': {
            const [fence, text] = withFence(block.text, 3);
            return `${fence}text\n${text}\n${fence}`;
        }
        case 'fold':
            // Markdown is not read inside <summary>.
            return [
                `<details><summary>${phraseHtml(block.summary)}</summary>`,
                ...block.blocks.map(blockMarkdown),
                '</details>',
            ].join('\n\n');
        case 'links':
            return block.links.map(({ label, url }) => `[${inline(label)}](${url})`).join(' · ');
    }
}
function cellMarkdown({ text, tone }) {
    return (tone ? `${ICONS[tone]} ` : '') + inline(text, codeInTable);
}
function inline(phrase, asCode = codeSpan) {
    return document_spansOf(phrase)
        .map(({ kind, text }) => {
        if (kind === 'words')
            return text.replace(/[\\`*_[\]<>|~&]/g, '\\$&');
        return kind === 'quote' && isOnlyWords(text) ? text : asCode(text);
    })
        .join('');
}
/** No host name, commit id or ticket number, and no character that Markdown or GitHub gives a meaning. */
function isOnlyWords(text) {
    return (/^"?\p{L}[\p{L}\d ,.;:'"()，。；：、（）]*$/u.test(text) && !/[.:]\S|www$|[a-z]\d|[\da-f]{7}/i.test(text));
}
function codeSpan(text) {
    const [fence, content] = withFence(text, 1);
    const padding = content.startsWith('`') || content.endsWith('`') ? ' ' : '';
    return fence + padding + content + padding + fence;
}
/** Parsers disagree about an escaped bar after a backslash, so that bar stands between two spans. */
function codeInTable(text) {
    return text
        .split(/(?<=\\)\|/)
        .map((part) => part && codeSpan(part).replaceAll('|', '\\|'))
        .join('&#124;');
}
/** GitHub's parser miscounts a fence of more than 80 backticks, so a long run in the text is cut. */
function withFence(text, shortest) {
    const content = text.replace(/(`{32})`+/g, '$1…');
    let fence = '`'.repeat(shortest);
    while (content.includes(fence))
        fence += '`';
    return [fence, content];
}

;// CONCATENATED MODULE: ./lib/report/index.ts





const REPORT_FORMATS = (/* unused pure expression or super */ null && (['markdown', 'html', 'in-toto']));
/** Renders the evidence with its present state. */
async function report(project, { format = 'markdown', ...options } = {}) {
    const render = { markdown: renderMarkdown, html: renderHtml, 'in-toto': renderInToto }[format];
    const judged = await assess(project, await takeSnapshot(project, options.ref), options);
    return { text: render(judged), status: judged.status };
}

// EXTERNAL MODULE: ./lib/transport/refs.ts
var refs = __nccwpck_require__(5764);
;// CONCATENATED MODULE: ./lib/transport/fetch.ts










/** Brings a commit's evidence into the evidence folder. */
async function fetchEvidence(project, { remote = 'origin', ref = 'HEAD' } = {}) {
    const repository = (0,lib_project/* repositoryOf */._M)(project);
    const commit = await repository.objects.commitOf(ref);
    const place = { commit, evidenceRef: await (0,refs/* evidenceRefOf */.YJ)(repository, commit, project.prefix) };
    const arrived = await (0,refs/* fetchEvidenceCommit */.Do)(repository, { url: remote }, place.evidenceRef);
    if (arrived === undefined)
        return { ...place, outcome: 'missing' };
    const { evidence, damage } = arrived.reading;
    const refuse = (cause) => {
        throw new errors/* ClaimcheckError */.Fy('evidence', `The evidence at ${place.evidenceRef} was not stored: ${cause}. Verify and push again.`);
    };
    if (!evidence)
        return refuse(damage);
    const store = storeOf(project, readWrittenPolicy(project));
    const { fingerprint } = evidence.workspace;
    const sameId = (0,read/* readEvidenceFile */.M)(runPath(store, evidence.runId));
    if (sameId?.evidence && sameId.evidence.digest !== evidence.digest)
        refuse('another run here has its id');
    const local = newestFor(store, fingerprint);
    if (local?.evidence &&
        [local.evidence.workspace.fingerprint, (0,evidence_verdict/* failedOn */.L7)(local.evidence)].includes(fingerprint) &&
        local.evidence.finishedAt > evidence.finishedAt) {
        return { ...place, outcome: 'kept-newer', evidence: local.evidence, path: local.path };
    }
    prepareStore(store);
    const isKnown = sameId?.evidence !== undefined;
    // A run that was made here stays ours when it comes back. One that was fetched before may now be signed.
    if (!isKnown || (0,external_node_fs_.existsSync)((0,provenance/* arrivalPath */.D)(store, evidence.runId)))
        (0,provenance/* noteArrival */.s)(store, evidence, arrived.commit);
    if (isKnown)
        return { ...place, outcome: 'unchanged', evidence, path: sameId.path };
    return { ...place, outcome: 'stored', evidence, path: saveEvidence(store, evidence) };
}

// EXTERNAL MODULE: ./lib/transport/signature.ts
var signature = __nccwpck_require__(878);
;// CONCATENATED MODULE: ./lib/transport/push.ts









const push_ATTEMPTS = 5;
/** Publishes the evidence for a commit. It refuses evidence that is for other content. */
async function pushEvidence(project, { remote = 'origin', ref = 'HEAD', sign = false } = {}) {
    const repository = (0,lib_project/* repositoryOf */._M)(project);
    const snapshot = await snapshotCommit(project, ref);
    const commit = snapshot.tree.head ?? ref;
    const { status, evidence } = await assess(project, snapshot, { ref });
    if (evidence === null || status.state === 'stale')
        throw refusal(ref, status, evidence);
    const { signers } = snapshot.policy;
    const hasSigners = signers.length > 0;
    const isSigned = sign === 'if-required' ? hasSigners : sign;
    const [evidenceRef, carrier, branches] = await Promise.all([
        (0,refs/* evidenceRefOf */.YJ)(repository, commit, project.prefix),
        commitEvidence(repository, evidence, isSigned),
        repository.git.lines(['for-each-ref', '--count=1', `--points-at=${commit}`, `refs/remotes/${remote}/`]),
    ]);
    const outcome = await publish(repository, remote, evidenceRef, { carrier, evidence, isSigned, signers });
    return {
        outcome,
        commit,
        evidenceRef,
        status,
        lacksSignature: hasSigners && !isSigned,
        isBehindBranch: branches.length > 0,
    };
}
function refusal(ref, { reason, changed }, evidence) {
    const uncommitted = (evidence?.workspace.changes ?? [])
        .map(({ path }) => path)
        .filter((path) => changed.includes(path));
    const cause = uncommitted.length === 0
        ? reason
        : `The checks ran with content that is not in it: ${(0,lib_text/* listed */.KE)(uncommitted)}. Commit that; or remove it, or list it in .git/info/exclude, and run \`claimcheck verify\` again.`;
    return new errors/* ClaimcheckError */.Fy('evidence', `No evidence is for ${ref}, so nothing was pushed. ${cause}`, {
        cause,
    });
}
async function commitEvidence({ git }, evidence, isSigned) {
    const [blob, identity] = await Promise.all([
        git.value(['hash-object', '-w', '--stdin'], { input: serializeEvidence(evidence) }),
        git.attempt(['var', 'GIT_COMMITTER_IDENT']),
    ]);
    const tree = await git.value(['mktree'], { input: `100644 blob ${blob}\t${refs/* EVIDENCE_FILE */.fi}\n` });
    const anonymous = identity.exitCode === 0 ? [] : ['user.name=Claimcheck', 'user.email=claimcheck@invalid'];
    const args = [
        'commit-tree',
        isSigned ? '-S' : '--no-gpg-sign',
        '-m',
        `Evidence for ${evidence.workspace.fingerprint}`,
        tree,
    ];
    const result = await git.attempt(args, { config: ['gpg.format=ssh', ...anonymous] });
    if (result.exitCode === 0)
        return result.stdout.trim();
    const remedy = isSigned ? '\nSet an SSH key: git config user.signingKey ~/.ssh/id_ed25519.pub' : '';
    throw new errors/* ClaimcheckError */.Fy('git', `The evidence could not be committed: ${(0,git_git/* complaintOf */.Nx)(result)}${remedy}`);
}
/** Replaces only what it has seen, so that of two pushes for one tree the later run stays. */
async function publish(repository, url, ref, { carrier, evidence, isSigned, signers }) {
    const { git } = repository;
    for (let attempt = 1, seen = '';; attempt++) {
        const result = await git.attempt([
            'push',
            ...refs/* PUSH_FLAGS */.Ht,
            `--force-with-lease=${ref}:${seen}`,
            '--',
            url,
            `${carrier}:${ref}`,
        ]);
        if (result.exitCode === 0)
            return /^=\t/m.test(result.stdout) ? 'unchanged' : 'pushed';
        const lostRace = /stale info|failed to update ref|cannot lock ref|reference already exists|incorrect old value/.test(result.stdout + result.stderr);
        if (!lostRace || attempt === push_ATTEMPTS)
            throw (0,refs/* remoteFailure */.vU)('pushed to', { url }, result);
        const pushUrl = (await git.attempt(['remote', 'get-url', '--push', '--', url])).stdout.trim() || url;
        const there = await (0,refs/* fetchEvidenceCommit */.Do)(repository, { url: pushUrl }, ref);
        const theirs = there?.reading.evidence;
        seen = there?.commit ?? '';
        if (theirs?.workspace.fingerprint !== evidence.workspace.fingerprint)
            continue;
        // A signed run may be the only one that counts, so only another signer's stands in its way.
        if (isSigned && (await (0,signature/* signerOf */.K)(repository, seen, signers)) === undefined)
            continue;
        if (theirs.digest === evidence.digest)
            return 'unchanged';
        if (theirs.finishedAt > evidence.finishedAt && Date.parse(theirs.finishedAt) <= Date.now())
            return 'kept-newer';
    }
}

// EXTERNAL MODULE: ./lib/process/local-runner.ts
var local_runner = __nccwpck_require__(3106);
;// CONCATENATED MODULE: ./lib/index.ts
// The public API, `dsh-claimcheck/lib`. docs/library.md describes it.















var __webpack_exports__ClaimcheckError = __webpack_exports__.Fy;
var __webpack_exports__artifactDigest = __webpack_exports__.Fp;
var __webpack_exports__endTurn = __webpack_exports__.xw;
var __webpack_exports__fetchEvidence = __webpack_exports__.eb;
var __webpack_exports__findProject = __webpack_exports__.t1;
var __webpack_exports__fingerprint = __webpack_exports__.Rj;
var __webpack_exports__judge = __webpack_exports__.S4;
var __webpack_exports__localRunner = __webpack_exports__.iL;
var __webpack_exports__openProject = __webpack_exports__.U8;
var __webpack_exports__parseEvidence = __webpack_exports__.vf;
var __webpack_exports__plan = __webpack_exports__.et;
var __webpack_exports__pushEvidence = __webpack_exports__.a2;
var __webpack_exports__readEvidenceFile = __webpack_exports__.M;
var __webpack_exports__report = __webpack_exports__.z8;
var __webpack_exports__startTurn = __webpack_exports__.MT;
var __webpack_exports__status = __webpack_exports__.h5;
var __webpack_exports__verify = __webpack_exports__.MX;
export { __webpack_exports__ClaimcheckError as ClaimcheckError, __webpack_exports__artifactDigest as artifactDigest, __webpack_exports__endTurn as endTurn, __webpack_exports__fetchEvidence as fetchEvidence, __webpack_exports__findProject as findProject, __webpack_exports__fingerprint as fingerprint, __webpack_exports__judge as judge, __webpack_exports__localRunner as localRunner, __webpack_exports__openProject as openProject, __webpack_exports__parseEvidence as parseEvidence, __webpack_exports__plan as plan, __webpack_exports__pushEvidence as pushEvidence, __webpack_exports__readEvidenceFile as readEvidenceFile, __webpack_exports__report as report, __webpack_exports__startTurn as startTurn, __webpack_exports__status as status, __webpack_exports__verify as verify };

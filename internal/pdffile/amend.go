package pdffile

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// A writer adds objects to a PDF, and keeps its first error.
type writer struct {
	file *model.Context
	err  error
}

// Amend returns one of gofpdf's files with a form, if that has any fields, and with its attachments
// in the order that viewers search them by. The changes go after what is there, so the same input gives the same bytes.
func Amend(data []byte, form Form) ([]byte, error) {
	file, err := open(context.Background(), data)
	if err != nil {
		return nil, err
	}
	catalog, err := file.Catalog()
	if err != nil {
		return nil, err
	}
	w := &writer{file: file}
	w.changed(*file.Root)
	sortAttachments(catalog.DictEntry("Names").DictEntry("EmbeddedFiles").ArrayEntry("Names"))
	if len(form.Fields) > 0 {
		catalog["AcroForm"] = w.addForm(form, w.pages(catalog))
	}
	if w.err != nil {
		return nil, w.err
	}
	return w.appendTo(data)
}

// sortAttachments pads their numbers, as gofpdf's tenth would sort before its second.
func sortAttachments(keysAndFiles types.Array) {
	digits := len(fmt.Sprint(len(keysAndFiles) / 2))
	for i := 0; i < len(keysAndFiles); i += 2 {
		keysAndFiles[i] = types.StringLiteral(fmt.Sprintf("Attachment%0*d", digits, i/2+1))
	}
}

// pages lists the pages, which gofpdf keeps in one array.
func (w *writer) pages(catalog types.Dict) types.Array {
	return w.dict(catalog["Pages"]).ArrayEntry("Kids")
}

func (w *writer) appendTo(data []byte) ([]byte, error) {
	out := bytes.NewBuffer(slices.Clip(data))
	w.file.Write.Writer = bufio.NewWriter(out)
	w.file.Write.Increment, w.file.Write.Offset = true, int64(len(data))
	if err := pdfcpu.WriteIncrement(context.Background(), w.file); err != nil {
		return nil, err
	}
	err := w.file.Write.Flush()
	return out.Bytes(), err
}

func (w *writer) note(err error) { w.err = cmp.Or(w.err, err) }

func (w *writer) dict(object types.Object) types.Dict {
	dict, err := w.file.DereferenceDict(object)
	w.note(err)
	return dict
}

func (w *writer) changed(ref types.IndirectRef) {
	w.file.Write.ObjNrs = append(w.file.Write.ObjNrs, ref.ObjectNumber.Value())
}

// add stores an object. A dictionary can still be filled in afterwards.
func (w *writer) add(object types.Object) types.IndirectRef {
	ref := *types.NewIndirectRef(w.file.InsertNew(*model.NewXRefTableEntryGen0(object)), 0)
	w.changed(ref)
	return ref
}

// addStream compresses only what is long enough to gain by it.
func (w *writer) addStream(dict types.Dict, content []byte) types.IndirectRef {
	const worthCompressing = 1000
	stream := types.StreamDict{Dict: dict, Content: content}
	if len(content) > worthCompressing {
		dict["Filter"], stream.FilterPipeline = types.Name("FlateDecode"), []types.PDFFilter{{Name: "FlateDecode"}}
	}
	w.note(stream.Encode())
	return w.add(stream)
}

// text is a string in any script.
func text(s string) types.Object {
	if !slices.ContainsFunc([]byte(s), func(c byte) bool { return c < ' ' || c > '~' || c == '\\' || c == '(' || c == ')' }) {
		return types.StringLiteral(s)
	}
	return types.NewHexLiteral([]byte(types.EncodeUTF16String(s)))
}

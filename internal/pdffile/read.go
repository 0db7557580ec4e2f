package pdffile

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

const patience = time.Minute

// Contents are what a PDF holds besides its pages.
type Contents struct {
	Creator     string
	Attachments []Attachment
	Entries     []Entry
}

// An Attachment is a file inside a PDF.
type Attachment struct {
	Name, Description string
	Data              []byte
}

// An Entry is what a form's field holds. A tick box's value is the state that is ticked, or "".
type Entry struct {
	Name, Tip      string
	Value, Default string
	HasDefault     bool
}

// Read returns a PDF's form, and those of its attachments whose names end in an extension. Its error is one of this package's.
func Read(data []byte, extension string) (contents Contents, err error) {
	if isCutOff(data) {
		return Contents{}, ErrCutOff
	}
	defer func() {
		if recover() != nil { // a parser's slip over a strange file must not end the program
			contents, err = Contents{}, ErrDamaged
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	file, err := open(ctx, data)
	if err != nil {
		return Contents{}, explain(err)
	}
	r := reader{file: file, extension: extension, visited: map[types.IndirectRef]bool{}}
	r.readAll()
	if r.err != nil {
		return Contents{}, explain(r.err)
	}
	return r.Contents, nil
}

// A reader walks a PDF's objects, and keeps its first error. What is missing reads as empty.
type reader struct {
	Contents
	file      *model.Context
	extension string
	visited   map[types.IndirectRef]bool
	unpacked  int
	err       error
}

func (r *reader) readAll() {
	catalog, err := r.file.Catalog()
	r.note(err)
	if r.file.Info != nil {
		r.Creator = r.text(r.dict(*r.file.Info)["Creator"])
	}
	r.readNames(r.dict(catalog["Names"])["EmbeddedFiles"], 0)
	for _, field := range r.array(r.dict(catalog["AcroForm"])["Fields"]) {
		r.readField(field, nil, 0)
	}
}

func (r *reader) note(err error) { r.err = cmp.Or(r.err, err) }

func (r *reader) dict(object types.Object) types.Dict {
	dict, err := r.file.DereferenceDict(object)
	r.note(err)
	return dict
}

func (r *reader) array(object types.Object) types.Array {
	array, err := r.file.DereferenceArray(object)
	r.note(err)
	return array
}

// node is dict for a part of a tree. It is empty the second time, so that a tree which loops comes to an end.
func (r *reader) node(object types.Object, depth int) types.Dict {
	if depth > mostDepth {
		r.note(errors.New("a tree is too deep"))
	}
	if ref, isRef := object.(types.IndirectRef); isRef {
		if r.visited[ref] {
			return nil
		}
		r.visited[ref] = true
		if r.dict(ref) == nil {
			r.note(errors.New("a part of a tree is lost"))
		}
	}
	if r.err != nil {
		return nil
	}
	return r.dict(object)
}

// text reads a string, a name, or the stream in which a viewer may keep a long value.
func (r *reader) text(object types.Object) (text string) {
	object, err := r.file.Dereference(object)
	switch object := object.(type) {
	case types.StringLiteral, types.HexLiteral:
		text, err = model.Text(object)
	case types.StreamDict:
		text, err = model.Text(types.NewHexLiteral(r.unpack(&object)))
	case types.Name:
		if object != offState {
			text = object.Value()
		}
	}
	r.note(err)
	r.count(len(text))
	return text
}

func (r *reader) unpack(stream *types.StreamDict) []byte {
	if r.err == nil {
		r.note(r.file.DecodeStream(stream))
		r.count(len(stream.Content))
	}
	return stream.Content
}

// count is of every use, since any number of fields or names may share one huge object.
func (r *reader) count(size int) {
	r.unpacked += size
	if r.unpacked > mostUnpacked {
		r.note(ErrTooLarge)
	}
}

func (r *reader) readNames(tree types.Object, depth int) {
	node := r.node(tree, depth)
	for pair := range slices.Chunk(r.array(node["Names"]), 2) {
		r.readAttachment(r.node(pair[len(pair)-1], depth))
	}
	for _, kid := range r.array(node["Kids"]) {
		r.readNames(kid, depth+1)
	}
}

func (r *reader) readAttachment(spec types.Dict) {
	name := cmp.Or(r.text(spec["UF"]), r.text(spec["F"]))
	if !strings.HasSuffix(strings.ToLower(name), r.extension) {
		return
	}
	streams := r.dict(spec["EF"])
	object, found := streams["F"]
	if !found {
		object = streams["UF"]
	}
	stream, _, err := r.file.DereferenceStreamDict(object)
	if stream == nil {
		r.note(cmp.Or(err, errors.New("an attachment is missing")))
		return
	}
	r.Attachments = append(r.Attachments, Attachment{Name: name, Description: r.text(spec["Desc"]), Data: r.unpack(stream)})
}

// readField reads a field and those under it. Its full name is the path to it, joined by dots.
func (r *reader) readField(field types.Object, path []string, depth int) {
	node := r.node(field, depth)
	if part, isNamed := node["T"]; isNamed {
		path = append(slices.Clip(path), r.text(part))
		value, hasValue := node["V"]
		original, hasDefault := node["DV"]
		if hasValue || hasDefault {
			r.Entries = append(r.Entries, Entry{
				Name:       strings.Join(path, "."),
				Tip:        r.text(node["TU"]),
				Value:      r.text(value),
				Default:    r.text(original),
				HasDefault: hasDefault,
			})
		}
	}
	for _, kid := range r.array(node["Kids"]) {
		r.readField(kid, path, depth+1)
	}
}

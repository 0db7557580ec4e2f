package pdffile

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// FontName is how an appearance names the form's font.
const FontName = "Sans"

const offState = "Off"

// A Form is fields in the order of the Tab key, and the font that they are shown and typed in.
type Form struct {
	Fields []Field
	Font   Font
}

// A Kind is how a field is filled in.
type Kind int

// The kinds of field.
const (
	Line Kind = iota
	Lines
	Choice
	TickBox
	// RadioButton is a tick box of which only one with a name can be ticked.
	RadioButton
)

// The type and the flags that the PDF standard gives each kind.
var kinds = map[Kind]struct {
	name  types.Name
	flags types.Integer
}{
	Line:        {"Tx", 0},
	Lines:       {"Tx", 1 << 12},
	Choice:      {"Ch", 1 << 17},
	TickBox:     {"Btn", 0},
	RadioButton: {"Btn", 1<<15 | 1<<14},
}

// A Field is one box to fill in. Those with one name share their value, which is also what Reset goes back to.
type Field struct {
	Name, Tip string
	Kind      Kind
	Value     string
	Options   []string // of a Choice
	State     string   // the Value that ticks this box
	Page      int      // from 0
	X, Y      float64
	W, H      float64
	Points    float64 // the size of its text
	Align     int     // 0, 1 or 2: left, center or right
	// Appearance is the content stream that shows the value, or the tick.
	Appearance string
}

func (f Field) isTickable() bool { return f.State != "" }

// A formWriter builds the tree of fields, in which each dot of a name is a level.
type formWriter struct {
	*writer
	resources types.IndirectRef
	top       types.Dict // its Kids are the form's Fields
	nodes     map[string]node
}

type node struct {
	ref  types.IndirectRef
	dict types.Dict
}

func (w *writer) addForm(form Form, pages types.Array) types.Dict {
	ticks := types.Dict{"Type": types.Name("Font"), "Subtype": types.Name("Type1"), "BaseFont": types.Name("ZapfDingbats")}
	resources := types.Dict{"Font": types.Dict{FontName: w.addFont(form.Font), "ZaDb": w.add(ticks)}}
	f := formWriter{writer: w, resources: w.add(resources), top: types.Dict{}, nodes: map[string]node{}}
	boxes := map[string]int{}
	for _, field := range form.Fields {
		boxes[field.Name]++
	}
	for _, field := range form.Fields {
		widget, page := f.nodeAt(field.Name), w.dict(pages[field.Page])
		describe(widget.dict, field)
		if boxes[field.Name] > 1 || field.Kind == RadioButton {
			widget = f.addKid(widget)
		}
		f.place(widget.dict, field)
		widget.dict["P"] = pages[field.Page]
		if page["Annots"] == nil {
			w.changed(pages[field.Page].(types.IndirectRef))
		}
		page["Annots"] = append(page.ArrayEntry("Annots"), widget.ref)
	}
	return types.Dict{"Fields": f.top["Kids"], "DR": resources, "DA": textStyle(FontName, 0)}
}

// nodeAt finds or adds the field with a full name, and those above it.
func (f formWriter) nodeAt(name string) node {
	if known, found := f.nodes[name]; found {
		return known
	}
	parent, dot := node{dict: f.top}, strings.LastIndex(name, ".")
	if dot >= 0 {
		parent = f.nodeAt(name[:dot])
	}
	added := f.addKid(parent)
	added.dict["T"] = text(name[dot+1:])
	f.nodes[name] = added
	return added
}

func (f formWriter) addKid(parent node) node {
	kid := node{dict: types.Dict{}}
	kid.ref = f.add(kid.dict)
	parent.dict["Kids"] = append(parent.dict.ArrayEntry("Kids"), kid.ref)
	if parent.ref != (types.IndirectRef{}) {
		kid.dict["Parent"] = parent.ref
	}
	return kid
}

// describe says what a field holds.
func describe(dict types.Dict, field Field) {
	value := text(field.Value)
	dict["DA"] = textStyle(FontName, field.Points)
	if field.isTickable() {
		value = types.Name(cmp.Or(field.Value, offState))
		dict["DA"] = textStyle("ZaDb", 0)
	}
	dict["FT"], dict["Ff"] = kinds[field.Kind].name, kinds[field.Kind].flags
	dict["V"], dict["DV"], dict["TU"] = value, value, text(field.Tip)
	if field.Kind == Choice {
		options := make(types.Array, len(field.Options))
		for i, option := range field.Options {
			options[i] = text(option)
		}
		dict["Opt"] = options
	}
}

// place says where a field is on its page, and how it looks.
func (f formWriter) place(widget types.Dict, field Field) {
	const printed, cross = 4, "8" // a flag; a letter of ZapfDingbats
	widget["Type"], widget["Subtype"], widget["F"] = types.Name("Annot"), types.Name("Widget"), types.Integer(printed)
	widget["Rect"] = types.NewNumberArray(field.X, field.Y, field.X+field.W, field.Y+field.H)
	widget["BS"] = types.Dict{"W": types.Integer(0)}
	shown := f.addAppearance(field, field.Appearance)
	if !field.isTickable() {
		widget["DA"], widget["Q"] = textStyle(FontName, field.Points), types.Integer(field.Align)
		widget["AP"] = types.Dict{"N": shown}
		return
	}
	widget["MK"] = types.Dict{"CA": text(cross)}
	widget["AP"] = types.Dict{"N": types.Dict{field.State: shown, offState: f.addAppearance(field, "q Q")}}
	widget["AS"] = types.Name(offState)
	if field.Value == field.State {
		widget["AS"] = types.Name(field.State)
	}
}

func (f formWriter) addAppearance(field Field, content string) types.IndirectRef {
	return f.addStream(types.Dict{
		"Type":      types.Name("XObject"),
		"Subtype":   types.Name("Form"),
		"BBox":      types.NewNumberArray(0, 0, field.W, field.H),
		"Resources": f.resources,
	}, []byte(content))
}

func textStyle(font string, points float64) types.Object {
	return text(fmt.Sprintf("/%s %.1f Tf 0 g", font, points))
}

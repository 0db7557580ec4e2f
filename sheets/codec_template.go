package sheets

import (
	"fmt"
	"strings"
	"sync"

	"muster/sheets/internal/jsontree"
)

const (
	templateKey     = "sheet_template"
	sameTemplateKey = "same_template_as"

	mostTemplateBytes = 1 << 20
)

// A Template is a sheet that copies are made from. It is kept as its text, and read only when it is needed.
// Rows of one list that hold the same template share it in the file. It never changes.
type Template struct {
	text  string
	sheet func() (*Document, error)
}

// A templated row may hold a Template.
type templated interface{ Template() **Template }

// NewTemplate keeps a sheet, without the record of which copies it descends from.
func NewTemplate(sheet *Document) (*Template, error) {
	sheet = sheet.WithLineage(nil)
	root, _ := sheet.treeAndVersion()
	text := root.Compact()
	if len(text) > mostTemplateBytes {
		return nil, fmt.Errorf("a sheet to make copies from can be at most 1 MB, and %s is larger", sheet.Title())
	}
	return &Template{text: text, sheet: func() (*Document, error) { return sheet, nil }}, nil
}

// Sheet reads the template. An error is a fragment, as that of Decode is.
func (t *Template) Sheet() (*Document, error) { return t.sheet() }

// Equal reports whether two templates hold the same. Either may be nil.
func (t *Template) Equal(other *Template) bool {
	return t == other || t != nil && other != nil && t.text == other.text
}

// templateIn returns the template that a row holds, or nil.
func templateIn(row Row) *Template {
	if holder, holds := row.(templated); holds {
		return *holder.Template()
	}
	return nil
}

// rowsByTemplate has the id of the row in which each template's text has been written.
type rowsByTemplate map[string]string

func encodeTemplate(object *jsontree.Node, row Row, written rowsByTemplate) {
	template := templateIn(row)
	if template == nil {
		return
	}
	if id, isWritten := written[template.text]; isWritten {
		object.Append(sameTemplateKey, jsontree.NewString(id))
		return
	}
	written[template.text] = row.record().ID
	object.Append(templateKey, &jsontree.Node{Type: jsontree.Raw, Text: template.text})
}

// templatesByRow has the templates that have been read, by the id of the row that each was in.
type templatesByRow map[string]*Template

func (games Games) decodeTemplate(object *jsontree.Node, row Row, read templatesByRow) error {
	holder, holds := row.(templated)
	if !holds {
		return nil
	}
	own, shared := object.Take(templateKey), object.Take(sameTemplateKey)
	switch {
	case own != nil:
		decode := func() (*Document, error) { return games.Decode([]byte(own.Text)) }
		*holder.Template() = &Template{text: own.Text, sheet: sync.OnceValues(decode)}
		read[strings.TrimSpace(textOf(object.Get("id")))] = *holder.Template()
	case shared != nil:
		*holder.Template() = read[strings.TrimSpace(shared.Text)]
		if *holder.Template() == nil {
			return fmt.Errorf("line %d: no earlier row with the id %s has a template", shared.Line, quote(shared.Text))
		}
	}
	return nil
}

// inTemplate compares the templates that a row holds, each as a whole.
func inTemplate(base, mine, theirs Row, locate func(draft *Document) Row) []Difference {
	if templateIn(mine).Equal(templateIn(theirs)) {
		return nil
	}
	diff := Difference{Key: templateKey, Label: "Sheet", Mine: "one sheet", Theirs: "another"}
	if base != nil {
		diff.ChangedBy = changer(templateIn(base).Equal(templateIn(mine)), templateIn(base).Equal(templateIn(theirs)))
	}
	diff.take = func(draft *Document) error {
		*locate(draft).(templated).Template() = templateIn(theirs)
		return nil
	}
	return []Difference{diff}
}

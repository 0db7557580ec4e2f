package walk

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"muster/sheets"
)

// A view gathers what can be seen at one step. It names each field that it
// writes, so that a field added to a struct later changes nothing.
type view [partCount]strings.Builder

// add writes one line to a part.
func (v *view) add(part int, items ...any) {
	out := &v[part]
	for i, item := range items {
		if i > 0 {
			out.WriteByte('|')
		}
		if text, isText := item.(string); isText {
			out.WriteString(text)
		} else {
			fmt.Fprint(out, item)
		}
	}
	out.WriteByte('\n')
}

func (v *view) refusal(err error) {
	v.add(outcomePart, "refused", err.Error(), sheets.Sentence(err))
	if field, isField := errors.AsType[*sheets.FieldError](err); isField {
		v.add(outcomePart, "field", field.Key, field.Label, field.Problem)
	}
	if question, asks := errors.AsType[*sheets.Question](err); asks {
		v.add(outcomePart, "question", question.Prompt)
		for _, arg := range question.Ask {
			v.spec(outcomePart, arg)
		}
	}
}

func (v *view) outcome(outcome sheets.Outcome) {
	v.add(outcomePart, "title", outcome.Title, outcome.Tone, outcome.Dice)
	v.add(outcomePart, "text", outcome.Text)
	v.add(outcomePart, "news", outcome.News)
	v.add(outcomePart, "result", string(must(outcome.Result.MarshalJSON())))
	for _, blow := range outcome.Blows {
		v.add(outcomePart, "blow", blow.Action, blow.Args) // fmt sorts a map's keys
	}
}

func (v *view) spec(part int, spec sheets.Spec) {
	v.add(part, "  takes", spec.Key, spec.Label, spec.Kind.String(), spec.Short, spec.Unit, spec.Help, spec.List, spec.Default,
		spec.Required, spec.Signed, spec.Sides, spec.UsesValues, limitText(spec.Min), limitText(spec.Max))
	for _, option := range spec.Options {
		v.add(part, "    option", option.Key, option.Label, option.Detail, option.Also, string(option.Tone))
	}
}

func limitText(limit sheets.Maybe[int]) string {
	if !limit.Known {
		return ""
	}
	return strconv.Itoa(limit.N)
}

func (v *view) cells(values *sheets.Values) {
	for _, cell := range values.All() {
		v.add(cellsPart, cell.Key, cell.Label, cell.Value.String(), cell.Display(), cell.Working, cellMarks(cell))
		for _, part := range cell.Parts {
			v.add(cellsPart, "  part", partText(part))
		}
	}
}

func cellMarks(cell sheets.Cell) (marks string) {
	if cell.Value.Blank {
		marks += " blank"
	}
	if cell.Derived {
		marks += " derived"
	}
	if cell.Suggested {
		marks += " suggested"
	}
	if !cell.Editable() {
		marks += " fixed"
	}
	return marks
}

func partText(part sheets.Part) string {
	text := fmt.Sprintf("%s|%d|%s|%s", part.Label, part.Amount, part.Note, part.String())
	if part.End != nil {
		text += fmt.Sprint("|", part.End.Action, part.End.Args)
	}
	return text
}

func (v *view) status(doc *sheets.Document) {
	values, board := doc.Values(), doc.Game().Board
	v.add(statusPart, "sheet", doc.Title(), doc.Summary(), values.Status().Label, doc.HasSuggestions(), doc.CanAct())
	v.add(statusPart, "card", board.FactsOf(values), board.ConditionsOf(values))
	for _, gauge := range board.Gauges {
		if gauge.Shown(values) {
			v.add(statusPart, "gauge", gauge.Title(values), gauge.Reads(values))
		}
	}
	for _, warning := range doc.Warnings() {
		v.add(statusPart, "warning", warning)
	}
	for _, effect := range doc.Effects() {
		v.add(statusPart, "effect", effect.String(), effect.Brief(), effect.Target, partText(effect.Part))
	}
}

func (v *view) actions(actions []sheets.Action) {
	for _, action := range actions {
		v.add(actionsPart, action.Key, action.Label, action.Help, action.Group)
		for _, arg := range action.Args {
			v.spec(actionsPart, arg)
		}
	}
}

func (v *view) preview(callText string, preview sheets.Preview) {
	chance := ""
	if preview.Chance.Known {
		chance = strconv.FormatFloat(preview.Chance.N, 'f', 9, 64) // the last digits depend on the order of a sum
	}
	v.add(previewsPart, callText, preview.Refusal, chance)
}

func (v *view) file(doc *sheets.Document) { v[filePart].Write(must(doc.Encode())) }

func (v *view) charts(charts []sheets.Chart) {
	for _, chart := range charts {
		v.add(statusPart, "chart", chart.Title, chart.Headings, chart.Note)
		for _, row := range chart.Rows {
			v.add(statusPart, "  row", strings.Join(row, "|"))
		}
	}
}

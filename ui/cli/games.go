package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"muster/export"
	"muster/sheets"
	"muster/sheets/session"
)

type gameJSON struct {
	Key     string       `json:"key"`
	Name    string       `json:"name"`
	Fields  []specJSON   `json:"fields,omitempty"`
	Actions []actionJSON `json:"actions,omitempty"`
	Calcs   []actionJSON `json:"calcs,omitempty"`
	Tables  []string     `json:"tables,omitempty"`
}

type specJSON struct {
	Key      string   `json:"key"`
	Label    string   `json:"label"`
	Type     string   `json:"type"`
	Choices  []string `json:"choices,omitempty"`
	Default  string   `json:"default,omitempty"`
	Required bool     `json:"required,omitempty"`
	Derived  bool     `json:"derived,omitempty"`
	ReadOnly bool     `json:"read_only,omitempty"`
}

type actionJSON struct {
	Key  string     `json:"key"`
	Help string     `json:"help"`
	Args []specJSON `json:"args"`
}

func (r *run) gamesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "games [GAME]",
		Short:   "List the games, or one game's fields, actions, calcs and tables",
		Example: "  muster games\n" + r.examples(func(game *sheets.Game) string { return "games " + game.Key }),
		Args:    takes(0, 1),
		RunE: r.runE(func(args []string) error {
			if len(args) == 0 {
				return r.listGames()
			}
			game, err := session.AddTo(r.Games).Find(args[0])
			if err != nil {
				return err
			}
			described := describeGame(game)
			return r.print(described.text(), described)
		}),
	}
}

func (r *run) listGames() error {
	var rows [][]string
	var described []gameJSON
	for _, game := range r.Games {
		rows = append(rows, []string{game.Key, game.Name, game.Blurb})
		described = append(described, gameJSON{Key: game.Key, Name: game.Name})
	}
	return r.print(export.Columns(rows), described)
}

func describeGame(game *sheets.Game) gameJSON {
	blank := game.Blank()
	described := gameJSON{Key: game.Key, Name: game.Name, Actions: describeActions(blank.Actions()), Calcs: describeActions(game.Calcs)}
	cells := slices.Clone(blank.Values().All())
	for _, list := range blank.Lists() {
		for _, column := range list.Columns() {
			column.Key = list.Key + ".N." + column.Key
			cells = append(cells, column)
		}
	}
	for _, cell := range cells {
		field := describeSpec(cell.Spec)
		field.Derived, field.ReadOnly = cell.Derived, !cell.Editable()
		described.Fields = append(described.Fields, field)
	}
	for _, table := range game.RollTables() {
		described.Tables = append(described.Tables, table.Key)
	}
	return described
}

func describeSpec(spec sheets.Spec) specJSON {
	described := specJSON{Key: spec.Key, Label: spec.Heading(), Type: spec.Kind.String(), Default: spec.Default, Required: spec.Required}
	if spec.Kind == sheets.KindChoice {
		described.Choices = spec.OptionKeys()
	}
	return described
}

func describeActions(actions []sheets.Action) []actionJSON {
	described := make([]actionJSON, len(actions))
	for i, action := range actions {
		described[i] = actionJSON{action.Key, action.Help, []specJSON{}}
		for _, arg := range action.Args {
			described[i].Args = append(described[i].Args, describeSpec(arg))
		}
	}
	return described
}

func (g gameJSON) text() string {
	var stored, derived [][]string
	for _, field := range g.Fields {
		row := []string{field.Key, field.Label, field.accepts()}
		switch {
		case !field.Derived:
			stored = append(stored, row)
		case field.ReadOnly:
			derived = append(derived, row)
		default:
			derived = append(derived, []string{field.Key, field.Label, field.accepts() + " (can be set)"})
		}
	}
	text := fmt.Sprintf("%s (%s)\n", g.Name, g.Key)
	text += "\nFields\n" + export.Columns(stored)
	text += "\nDerived\n" + export.Columns(derived)
	text += "\nActions\n" + actionsText(g.Actions)
	if len(g.Calcs) > 0 {
		text += "\nCalcs\n" + actionsText(g.Calcs)
	}
	if len(g.Tables) > 0 {
		text += "\nTables\n  " + strings.Join(g.Tables, ", ")
	}
	return text
}

func (s specJSON) accepts() string {
	if len(s.Choices) > 0 {
		return strings.Join(s.Choices, ", ")
	}
	return s.Type
}

func actionsText(actions []actionJSON) string {
	var out strings.Builder
	for _, action := range actions {
		form, notes := []string{action.Key}, []string{action.Help}
		for _, arg := range action.Args {
			switch {
			case arg.Required:
				form = append(form, arg.Key)
			case arg.Default != "":
				form = append(form, "["+arg.Key+"="+arg.Default+"]")
			default:
				form = append(form, "["+arg.Key+"]")
			}
			for choices := range slices.Chunk(arg.Choices, 7) {
				notes = append(notes, arg.Key+": "+strings.Join(choices, ", "))
			}
		}
		fmt.Fprintf(&out, "  %s\n      %s\n", strings.Join(form, " "), strings.Join(notes, "\n      "))
	}
	return out.String()
}

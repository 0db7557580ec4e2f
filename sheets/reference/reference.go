// Package reference reads a game's page of the manual as sections to show and search.
package reference

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"muster/docs"
	"muster/sheets"
)

// lastHeading starts the part of a page that is for the commands, and is left out.
const lastHeading = "Keys and commands"

// A Section is one topic of a game's rules.
type Section struct {
	Game     *sheets.Game
	Title    string
	Blocks   []Block
	explains []string
}

// A Block is a paragraph, a ruling, or else a chart.
type Block struct {
	Text   string
	Ruling bool
	Chart  sheets.Chart
}

// Of returns a game's rules: its page, and then its roll tables as they are played.
func Of(game *sheets.Game) ([]Section, error) {
	source, err := docs.Pages.ReadFile(game.Key + ".md")
	if err != nil {
		return nil, fmt.Errorf("the rules of %s cannot be read: %w", game.Name, err)
	}
	sections := []Section{{Game: game, Title: "About, and credits"}}
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	for node := root.FirstChild().NextSibling(); node != nil; node = node.NextSibling() {
		if node.Kind() != ast.KindHeading {
			sections[len(sections)-1].read(node, source)
		} else if title := plain(node, source); title != lastHeading {
			sections = append(sections, Section{Game: game, Title: title})
		} else {
			break
		}
	}
	for _, table := range game.RollTables() {
		chart := sheets.ChartOf(table)
		sections = append(sections, Section{Game: game, Title: "Table: " + chart.Title, Blocks: []Block{{Chart: chart}}})
	}
	return sections, nil
}

// A page's comments say which values a section explains, or put in one of the game's charts.
var directive = regexp.MustCompile(`<!-- (explains|chart): (.*) -->`)

func (s *Section) read(node ast.Node, source []byte) {
	switch node := node.(type) {
	case *ast.List:
		for item := node.FirstChild(); item != nil; item = item.NextSibling() {
			words, ruling := strings.CutPrefix(plain(item, source), "Ruling: ")
			s.Blocks = append(s.Blocks, Block{Text: sheets.Capitalize(words), Ruling: ruling})
		}
	case *tableast.Table:
		var rows [][]string
		for row := node.FirstChild(); row != nil; row = row.NextSibling() {
			var cells []string
			for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
				cells = append(cells, plain(cell, source))
			}
			rows = append(rows, cells)
		}
		for i, heading := range rows[0] {
			rows[0][i] = sheets.Capitalize(heading)
		}
		s.Blocks = append(s.Blocks, Block{Chart: sheets.Chart{Headings: rows[0], Rows: rows[1:]}})
	case *ast.HTMLBlock:
		if match := directive.FindSubmatch(node.Lines().Value(source)); match != nil {
			s.applyDirective(string(match[1]), string(match[2]))
		}
	default:
		s.Blocks = append(s.Blocks, Block{Text: plain(node, source)})
	}
}

func (s *Section) applyDirective(what, argument string) {
	if what == "explains" {
		s.explains = strings.Fields(argument)
		return
	}
	for _, chart := range s.Game.Charts() {
		if chart.Title == argument {
			s.Blocks = append(s.Blocks, Block{Chart: chart})
		}
	}
}

func plain(node ast.Node, source []byte) string {
	if words, ok := node.(*ast.Text); ok && words.SoftLineBreak() {
		return string(words.Value(source)) + " "
	} else if ok {
		return string(words.Value(source))
	}
	var out strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		out.WriteString(plain(child, source))
	}
	return out.String()
}

// Explains reports whether the section has the rule behind a value. The row or
// zone in the middle of a key does not matter.
func (s Section) Explains(key string) bool {
	if parts := strings.Split(key, "."); len(parts) == 3 {
		key = parts[0] + "." + parts[2]
	}
	return slices.Contains(s.explains, key)
}

// Words is all that a block says.
func (b Block) Words() string {
	words := slices.Concat(append([][]string{{b.Text, b.Chart.Note}, b.Chart.Headings}, b.Chart.Rows...)...)
	if b.Ruling {
		words = append(words, "Ruling")
	}
	return strings.Join(words, " ")
}

// Matches reports whether the section has every word of a search in it.
func (s Section) Matches(query string) bool { return sheets.Matches(query, s.Words()) }

// Words is all that a section says.
func (s Section) Words() string {
	words := []string{s.Game.Name, s.Title}
	for _, block := range s.Blocks {
		words = append(words, block.Words())
	}
	return strings.Join(words, " ")
}

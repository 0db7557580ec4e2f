package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
)

// A StatButton makes the control for one of a stat block's rolls, under a label. weapon names that of an attack, and is
// otherwise "". It may return nil, for none.
type StatButton func(weapon, label string, button sheets.Button) fyne.CanvasObject

// NewStatBlock draws all of a stat block but its name. With a nil control it is only to be read.
func NewStatBlock(block sheets.StatBlock, control StatButton) fyne.CanvasObject {
	if control == nil {
		control = func(string, string, sheets.Button) fyne.CanvasObject { return nil }
	}
	column := Column(8, statTiles(block, control))
	section := func(title string, lines ...fyne.CanvasObject) {
		if len(lines) > 0 {
			column.Add(Column(4, append([]fyne.CanvasObject{NewText(title, Heading)}, lines...)...))
		}
	}
	var attacks []fyne.CanvasObject
	for _, attack := range block.Attacks {
		attacks = append(attacks, attackLine(attack, control))
	}
	section("ATTACKS", attacks...)
	section("SPECIAL", paragraphs(block.Specials...)...)
	section("NOTES", paragraphs(block.Notes)...)
	section("GM'S NOTES", paragraphs(block.GMNotes)...)
	if block.Suggested {
		column.Add(NewText("Some or all of these numbers are suggestions, and not the game's own.", Aside))
	}
	return column
}

func statTiles(block sheets.StatBlock, control StatButton) fyne.CanvasObject {
	lines := Column(6)
	for _, stats := range [][]sheets.Stat{slices.Concat(block.Health, block.Stats), block.Saves} {
		line := Flow(6)
		for _, stat := range stats {
			line.Add(statTile(stat, control))
		}
		if len(stats) > 0 {
			lines.Add(line)
		}
	}
	return lines
}

func statTile(stat sheets.Stat, control StatButton) fyne.CanvasObject {
	if stat.Roll != nil {
		if button := control("", stat.String(), *stat.Roll); button != nil {
			return button
		}
	}
	text := Row(5, nil, NewText(stat.Label, Style{Color: theme.Muted}), NewText(stat.Text, Style{Bold: true}))
	return Sized(0, ControlHeight, On(Look{Fill: theme.Tint, Radius: 6}, Inset(0, 8, text)))
}

func attackLine(attack sheets.StatAttack, control StatButton) fyne.CanvasObject {
	about := NewText("", Style{Fit: Wrap})
	about.SetOrHide(sheets.Listed(attack.Text, attack.Ammunition))
	cells := []fyne.CanvasObject{Column(0, NewText(attack.Name, Style{Bold: true, Fit: Ellipsis}), about)}
	for _, button := range attack.Buttons {
		if object := control(attack.Name, sheets.Capitalize(sheets.NameOr(button.Label, "attack")), button); object != nil {
			cells = append(cells, object)
		}
	}
	return Row(6, []float32{1}, cells...)
}

func paragraphs(texts ...string) (objects []fyne.CanvasObject) {
	for _, text := range texts {
		if text != "" {
			objects = append(objects, NewText(text, Style{Fit: Wrap}))
		}
	}
	return objects
}

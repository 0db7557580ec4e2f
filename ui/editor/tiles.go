package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const blankNumber = "–"

var (
	tileTitle   = widgets.Style{Size: theme.Small, Bold: true, Color: theme.Muted, Align: fyne.TextAlignCenter, Fit: widgets.Shrink}
	tileNumber  = widgets.Style{Size: theme.Huge, Bold: true, Align: fyne.TextAlignCenter, Fit: widgets.Shrink}
	tileCaption = widgets.Style{Size: 10.5, Color: theme.Muted, Align: fyne.TextAlignCenter, Fit: widgets.Wrap}
)

func (e *Editor) tiles(tiles sheets.Tiles) fyne.CanvasObject {
	objects := make([]fyne.CanvasObject, len(tiles))
	for i, tile := range tiles {
		objects[i] = e.tile(tile)
	}
	return widgets.EvenRow(6, objects...)
}

// tile is a number to type in on a card, or a derived one on a tint.
func (e *Editor) tile(tile sheets.Tile) fyne.CanvasObject {
	cell := e.cell(tile.Key)
	title := widgets.NewText(cell.Label, tileTitle)
	var foot fyne.CanvasObject
	switch {
	case tile.Roll != nil:
		foot = e.rollButton(*tile.Roll)
	case cell.Short != "":
		title.Set(cell.Short)
		foot = widgets.NewText(cell.Label, tileCaption)
	default:
		foot = widgets.NewText(cell.Unit, tileCaption)
	}
	face := func(number fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Inset(4, 4, widgets.Column(0, title, number, widgets.Sized(0, 29, foot)))
	}
	if !cell.Derived {
		e.follow(func() {
			// The number typed is the base, so say when play has moved it.
			text := cell.Label
			if now, moved := e.doc.Values().Current(tile.Key); moved {
				text = cell.ShortLabel() + ", now " + now.Display()
			}
			title.Set(text)
		})
		look := widgets.Look{Fill: theme.Card, Stroke: theme.Edge, Radius: 8}
		return container.NewStack(widgets.NewSurface(look), face(e.largeField(tile.Key, tileNumber, blankNumber)))
	}
	number := widgets.NewText("", tileNumber)
	number.SetColor(theme.Accent)
	target := e.stage.NewTarget(widgets.Look{Fill: theme.Tint, Radius: 8}, face(number))
	e.follow(func() {
		number.Set(displayOr(e.cell(tile.Key), blankNumber))
		target.SetTip(explain(e.cell(tile.Key)))
	})
	return target
}

func displayOr(cell sheets.Cell, blank string) string {
	if cell.Value.Blank {
		return blank
	}
	return cell.Display()
}

// explain is a derived value's working, and what it is for.
func explain(cell sheets.Cell) string { return strings.TrimSpace(cell.Working + "\n" + cell.Help) }

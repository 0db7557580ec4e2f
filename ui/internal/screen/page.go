package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"muster/ui/theme"
	"muster/ui/widgets"
)

// Page is a narrow column in the middle of the window, for a screen that is mostly words.
func Page(stage *widgets.Stage, objects ...fyne.CanvasObject) fyne.CanvasObject {
	return stage.NewPage(widgets.Inset(18, 16, widgets.Centered(760, widgets.Column(12, objects...))))
}

// Title is the first line of a Page.
func Title(text string) fyne.CanvasObject {
	return widgets.NewText(text, widgets.Style{Size: theme.Title, Bold: true, Fit: widgets.Wrap})
}

// Paragraph is a Page's ordinary text.
func Paragraph(text string) fyne.CanvasObject { return widgets.NewText(text, widgets.Paragraph) }

// Masthead is Muster's icon, beside a title and a line of text.
func Masthead(title, line string) fyne.CanvasObject {
	icon := widgets.Sized(72, 72, canvas.NewImageFromResource(theme.WindowIcon))
	return widgets.Row(16, []float32{0, 1}, icon, widgets.Column(0,
		widgets.NewText(title, widgets.Style{Size: 28, Bold: true, Fit: widgets.Shrink}),
		widgets.NewText(line, widgets.Style{Color: theme.Muted, Fit: widgets.Wrap}),
	))
}

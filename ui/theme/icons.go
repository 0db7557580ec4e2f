package theme

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/resources"
)

// AppIcon is the program's icon.
var AppIcon = fyne.NewStaticResource("muster.svg", resources.Icon)

// DieIcon marks whatever rolls.
var DieIcon = fyne.NewStaticResource("die.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">
<path d="M7 3h10a4 4 0 0 1 4 4v2h-2V7a2 2 0 0 0-2-2H7a2 2 0 0 0-2 2v2H3V7a4 4 0 0 1 4-4z"/>
<path d="M7 21h10a4 4 0 0 0 4-4V9h-2v8a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V9H3v8a4 4 0 0 0 4 4z"/>
<circle cx="8.5" cy="8.5" r="1.6"/><circle cx="12" cy="12" r="1.6"/><circle cx="15.5" cy="15.5" r="1.6"/></svg>`))

// BookIcon marks the table's own book.
var BookIcon = fyne.NewStaticResource("book.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">
<path d="M8 3h8a2 2 0 0 1 2 2h-2H8 6a2 2 0 0 1 2-2z"/><path d="M6 5h2v12.3l4-2.6 4 2.6V5h2v16l-6-3.9L6 21z"/></svg>`))

// The stock icons in use.
var (
	AddIcon      = theme.DefaultTheme().Icon(theme.IconNameContentAdd)
	RemoveIcon   = theme.DefaultTheme().Icon(theme.IconNameCancel)
	MenuIcon     = theme.DefaultTheme().Icon(theme.IconNameArrowDropDown)
	MoreIcon     = theme.DefaultTheme().Icon(theme.IconNameMoreHorizontal)
	UndoIcon     = theme.DefaultTheme().Icon(theme.IconNameContentUndo)
	RedoIcon     = theme.DefaultTheme().Icon(theme.IconNameContentRedo)
	PrintIcon    = theme.DefaultTheme().Icon(theme.IconNameDocumentPrint)
	PersonIcon   = theme.DefaultTheme().Icon(theme.IconNameAccount)
	ScreenIcon   = theme.DefaultTheme().Icon(theme.IconNameComputer)
	SettingsIcon = theme.DefaultTheme().Icon(theme.IconNameSettings)
	ClockIcon    = theme.DefaultTheme().Icon(theme.IconNameHistory)
	NextIcon     = theme.DefaultTheme().Icon(theme.IconNameNavigateNext)
	BackIcon     = theme.DefaultTheme().Icon(theme.IconNameNavigateBack)
	RuleIcon     = theme.DefaultTheme().Icon(theme.IconNameHelp)
	ConfirmIcon  = theme.DefaultTheme().Icon(theme.IconNameConfirm)
)

// Colored returns an icon in one of the theme's colors.
func Colored(icon fyne.Resource, name fyne.ThemeColorName) fyne.Resource {
	return theme.NewColoredResource(icon, name)
}

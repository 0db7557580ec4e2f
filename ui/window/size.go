package window

import (
	"fyne.io/fyne/v2"

	"muster/sheets/library"
)

// storedSize is the size that the window was left at, as far as the screen allows.
func (w *Window) storedSize() fyne.Size {
	const largest, rounding, titleAndPanel = 8000, 2, 64
	size := fyne.NewSize(1280, 800)
	if width, height := w.settings.Width, w.settings.Height; width > 0 && height > 0 {
		size = fyne.NewSize(float32(min(width, largest)), float32(min(height, largest)))
	}
	if screen := w.config.Screen; !screen.IsZero() && (size.Width > screen.Width+rounding || size.Height > screen.Height+rounding) {
		size = size.Min(screen.SubtractWidthHeight(0, titleAndPanel))
	}
	return fyne.NewSize(float32(int(size.Width/w.zoom())), float32(int(size.Height/w.zoom()))).Max(smallestWindow)
}

func (w *Window) rememberSize() {
	size := w.frame.Canvas().Size()
	w.changeSettings(func(settings *library.Settings) {
		settings.Width, settings.Height = int(size.Width*w.zoom()+0.5), int(size.Height*w.zoom()+0.5)
	})
}

package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Box is a container that is laid out only once it has a size, and again only
// when that changes, or what its objects need. The layout must depend on nothing else.
func Box(layout fyne.Layout, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &remembering{layout: layout}, Objects: objects}
}

// remembering keeps what a layout last found. Fyne asks each container for its
// MinSize at every level above it, and on every frame.
type remembering struct {
	layout fyne.Layout
	needs  []need
	min    fyne.Size
	known  bool
}

type need struct {
	object  fyne.CanvasObject
	visible bool
	size    fyne.Size
}

func needOf(object fyne.CanvasObject) need {
	if !object.Visible() {
		return need{object: object}
	}
	return need{object, true, object.MinSize()}
}

func (r *remembering) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if !size.IsZero() {
		r.layout.Layout(objects, size)
	}
	r.known = false
}

func (r *remembering) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if !r.known {
		r.needs = slices.Grow(r.needs[:0], len(objects))
		for _, object := range objects {
			r.needs = append(r.needs, needOf(object))
		}
		r.min, r.known = r.layout.MinSize(objects), true
	}
	return r.min
}

func (r *remembering) holds(objects []fyne.CanvasObject) bool {
	return r.known && slices.EqualFunc(r.needs, objects, func(was need, object fyne.CanvasObject) bool { return was == needOf(object) })
}

// Relayout lays the window out again, after changes to what it shows. Fyne does
// that itself only for the last of several objects that change in one frame.
func (s *Stage) Relayout() {
	relayout(s.canvas.Content())
	for _, p := range s.popups {
		relayout(p.card)
		p.arrange()
	}
}

// A Holder is a widget that only wraps its content, which the stage can look into.
type Holder interface{ Held() fyne.CanvasObject }

func relayout(object fyne.CanvasObject) {
	if object == nil || !object.Visible() {
		return
	}
	switch object := object.(type) {
	case *fyne.Container:
		for _, child := range object.Objects {
			relayout(child)
		}
		if memory, remembers := object.Layout.(*remembering); remembers && !memory.holds(object.Objects) {
			memory.Layout(object.Objects, object.Size())
			memory.MinSize(object.Objects)
		} else if !remembers && object.Layout != nil {
			object.Layout.Layout(object.Objects, object.Size())
		}
	case *container.Scroll:
		relayout(object.Content)
		fitScroll(object)
	case *Page:
		relayout(object.scroll)
		object.attend()
	case *Island, *Lazy, *Field: // each lays itself out
	case *Button: // these are most of any screen, and few change
		if !object.laidOut {
			relayout(object.Held())
			object.laidOut = true
		}
	case Holder:
		relayout(object.Held())
	}
}

func fitScroll(scroll *container.Scroll) {
	if size := scroll.Content.MinSize().Max(scroll.Size()); size != scroll.Content.Size() && !scroll.Size().IsZero() {
		scroll.Content.Resize(size)
		scroll.Base.Refresh() // the bars, and not the content
	}
}

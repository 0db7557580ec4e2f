package picture

import (
	"image"

	"muster/sheets/portrait"
)

// smallestSide keeps the frame large enough to take hold of.
const smallestSide = 32

// A selection is a frame that stays inside a picture. All of its numbers are the picture's pixels.
type selection struct {
	portrait.Frame
	picture image.Point // its size
}

// A corner is one of a frame's four.
type corner struct{ right, bottom bool }

var corners = [...]corner{{false, false}, {true, false}, {false, true}, {true, true}}

// newSelection starts with the square that a sheet shows: the top of a tall picture, or the middle of a wide one.
func newSelection(picture image.Point) selection {
	side := min(picture.X, picture.Y)
	return selection{portrait.Frame{Left: (picture.X - side) / 2, Side: side}, picture}
}

func (s selection) isWhole() bool { return s.picture == image.Pt(s.Side, s.Side) }

func (s selection) largestSide() int { return min(s.picture.X, s.picture.Y) }

// step is how far one key moves the frame.
func (s selection) step() int { return max(1, s.largestSide()/64) }

func (s selection) at(c corner) image.Point {
	point := image.Pt(s.Left, s.Top)
	if c.right {
		point.X += s.Side
	}
	if c.bottom {
		point.Y += s.Side
	}
	return point
}

// moved stops at the picture's edges.
func (s selection) moved(by image.Point) selection {
	s.Left = clamp(s.Left+by.X, 0, s.picture.X-s.Side)
	s.Top = clamp(s.Top+by.Y, 0, s.picture.Y-s.Side)
	return s
}

// grown moves each edge outward, or inward for a negative amount. At the picture's edge it grows the other way.
func (s selection) grown(by int) selection {
	side := clamp(s.Side+2*by, smallestSide, s.largestSide())
	shift := (s.Side - side) / 2
	s.Side = side
	return s.moved(image.Pt(shift, shift))
}

// pulled moves one corner, and holds the opposite one still.
func (s selection) pulled(c corner, by image.Point) selection {
	fixed := s.at(corner{!c.right, !c.bottom})
	outward, room := by, s.picture.Sub(fixed)
	if !c.right {
		outward.X, room.X = -by.X, fixed.X
	}
	if !c.bottom {
		outward.Y, room.Y = -by.Y, fixed.Y
	}
	s.Side = clamp(s.Side+(outward.X+outward.Y)/2, smallestSide, min(room.X, room.Y))
	if !c.right {
		s.Left = fixed.X - s.Side
	}
	if !c.bottom {
		s.Top = fixed.Y - s.Side
	}
	return s
}

// clamp gives most if the limits cross, as they do for a tiny picture.
func clamp(n, least, most int) int { return min(max(n, least), most) }

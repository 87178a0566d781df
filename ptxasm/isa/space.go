package isa

import (
	"iter"
	"strings"

	"github.com/gpuopt/gpuopt/internal/enum"
)

// A Space is a state space. The zero value is none, which for an address means generic.
type Space uint8

// The state spaces.
const (
	SpaceReg Space = iota + 1
	SpaceConst
	SpaceGlobal
	SpaceLocal
	SpaceParam
	SpaceShared
	SpaceTex
)

var spaceWords = enum.Words[Space]{Kind: "state space", Words: []string{
	SpaceReg: ".reg", SpaceConst: ".const", SpaceGlobal: ".global", SpaceLocal: ".local",
	SpaceParam: ".param", SpaceShared: ".shared", SpaceTex: ".tex",
}}

// Spaces yields every state space, in order.
func Spaces() iter.Seq[Space] { return values(spaceWords) }

// LookupSpace returns the space that a word names, with or without its dot.
// A sub-space such as .shared::cluster gives the space that it is part of.
func LookupSpace(word string) (Space, bool) {
	name, _, _ := strings.Cut(strings.TrimPrefix(word, "."), "::")
	for s := SpaceReg; s <= SpaceTex; s++ {
		if spaceWords.Words[s][1:] == name {
			return s, true
		}
	}
	return 0, false
}

// ParseSpace returns the space with that name, with or without its dot.
func ParseSpace(name string) (Space, error) {
	return spaceWords.Parse("." + strings.TrimPrefix(name, "."))
}

// String returns the space as PTX writes it, such as ".global".
func (s Space) String() string { return spaceWords.String(s) }

// MarshalText implements [encoding.TextMarshaler].
func (s Space) MarshalText() ([]byte, error) { return spaceWords.Marshal(s) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Space) UnmarshalText(text []byte) error { return unmarshal(s, text, ParseSpace) }

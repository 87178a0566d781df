package isa

import (
	"fmt"
	"iter"
)

// A Version is a PTX ISA version, as ten times the major number plus the
// minor: Version(78) is 7.8. Versions compare with <. The zero value is none.
type Version uint8

const latestVersion Version = 92

// LatestVersion returns the newest version that is known. Later releases know later ones.
func LatestVersion() Version { return latestVersion }

// lastMinors holds the last minor number of each major version.
var lastMinors = [...]int{1: 5, 2: 3, 3: 2, 4: 3, 5: 1, 6: 5, 7: 8, 8: 8, 9: int(latestVersion % 10)}

// Versions yields every known version, oldest first.
func Versions() iter.Seq[Version] {
	return func(yield func(Version) bool) {
		for v := Version(1); v <= latestVersion; v++ {
			if v.isKnown() && !yield(v) {
				return
			}
		}
	}
}

// ParseVersion reads a known version such as "7.8".
func ParseVersion(text string) (Version, error) {
	if len(text) == 3 && text[1] == '.' && text[0]-'0' <= 9 && text[2]-'0' <= 9 {
		if v := Version(10*(text[0]-'0') + text[2] - '0'); v.isKnown() {
			return v, nil
		}
	}
	return 0, fmt.Errorf("unknown PTX version %.16q; the latest is %s", text, latestVersion)
}

func (v Version) isKnown() bool {
	return v >= 10 && v <= latestVersion && v.Minor() <= lastMinors[v.Major()]
}

// Major returns the 7 of 7.8.
func (v Version) Major() int { return int(v) / 10 }

// Minor returns the 8 of 7.8.
func (v Version) Minor() int { return int(v) % 10 }

// String returns the version as PTX writes it, such as "7.8".
func (v Version) String() string { return fmt.Sprintf("%d.%d", v.Major(), v.Minor()) }

// MarshalText implements [encoding.TextMarshaler].
func (v Version) MarshalText() ([]byte, error) {
	if !v.isKnown() {
		return nil, fmt.Errorf("%s is no PTX version", v)
	}
	return []byte(v.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (v *Version) UnmarshalText(text []byte) error { return unmarshal(v, text, ParseVersion) }

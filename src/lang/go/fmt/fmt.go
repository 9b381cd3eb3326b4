// Package fmt stands in for the standard one, and drops prints before they are formatted.
package fmt

import (
	"fmt"
	"io"
	"os"

	"etude/harness"
)

type (
	Formatter  = fmt.Formatter
	GoStringer = fmt.GoStringer
	ScanState  = fmt.ScanState
	Scanner    = fmt.Scanner
	State      = fmt.State
	Stringer   = fmt.Stringer
)

func Print(a ...any) (int, error)            { return Fprint(os.Stdout, a...) }
func Printf(f string, a ...any) (int, error) { return Fprintf(os.Stdout, f, a...) }
func Println(a ...any) (int, error)          { return Fprintln(os.Stdout, a...) }

func Fprint(w io.Writer, a ...any) (int, error) {
	if isDropped(w) {
		return 0, nil
	}
	return fmt.Fprint(w, a...)
}

func Fprintf(w io.Writer, f string, a ...any) (int, error) {
	if isDropped(w) {
		return 0, nil
	}
	return fmt.Fprintf(w, f, a...)
}

func Fprintln(w io.Writer, a ...any) (int, error) {
	if isDropped(w) {
		return 0, nil
	}
	return fmt.Fprintln(w, a...)
}

func isDropped(w io.Writer) bool {
	return harness.Quiet && (w == os.Stdout || w == os.Stderr)
}

// Functions rather than variables, so that the linker keeps only those that are called.

func Append(b []byte, a ...any) []byte                    { return fmt.Append(b, a...) }
func Appendf(b []byte, f string, a ...any) []byte         { return fmt.Appendf(b, f, a...) }
func Appendln(b []byte, a ...any) []byte                  { return fmt.Appendln(b, a...) }
func Errorf(f string, a ...any) error                     { return fmt.Errorf(f, a...) }
func FormatString(s State, verb rune) string              { return fmt.FormatString(s, verb) }
func Fscan(r io.Reader, a ...any) (int, error)            { return fmt.Fscan(r, a...) }
func Fscanf(r io.Reader, f string, a ...any) (int, error) { return fmt.Fscanf(r, f, a...) }
func Fscanln(r io.Reader, a ...any) (int, error)          { return fmt.Fscanln(r, a...) }
func Scan(a ...any) (int, error)                          { return fmt.Scan(a...) }
func Scanf(f string, a ...any) (int, error)               { return fmt.Scanf(f, a...) }
func Scanln(a ...any) (int, error)                        { return fmt.Scanln(a...) }
func Sprint(a ...any) string                              { return fmt.Sprint(a...) }
func Sprintf(f string, a ...any) string                   { return fmt.Sprintf(f, a...) }
func Sprintln(a ...any) string                            { return fmt.Sprintln(a...) }
func Sscan(s string, a ...any) (int, error)               { return fmt.Sscan(s, a...) }
func Sscanf(s, f string, a ...any) (int, error)           { return fmt.Sscanf(s, f, a...) }
func Sscanln(s string, a ...any) (int, error)             { return fmt.Sscanln(s, a...) }

package ghostlight.slots.notes.index;

import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.TableCells;
import ghostlight.slots.notes.reading.Wording;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A memory in its place in the notebook: what it says, what it stands under, and when it was written. */
public final class Entry {
    private final Memory memory;
    private final int position;
    private final Wording wording;
    private final List<Wording> trail;
    private final @Nullable Dated time;
    private final LocalDate anchor;
    private final List<Statement> statements;
    private final boolean retired;
    private final String file;

    Entry(Memory memory, int position, Wording wording, List<Wording> trail, @Nullable Dated time, LocalDate anchor) {
        this.memory = memory;
        this.position = position;
        this.wording = wording;
        this.trail = trail;
        this.time = time;
        this.anchor = anchor;
        file = memory.place().file();
        retired = memory.standing() == Standing.RETIRED || memory.declared().superseded();
        statements = memory.standing() == Standing.ARCHIVE ? List.of() : statementsOf(memory, wording);
    }

    public Memory memory() {
        return memory;
    }

    public String id() {
        return memory.id();
    }

    public String place() {
        return memory.place().toString();
    }

    /** In the store's order, from 0. */
    public int position() {
        return position;
    }

    public Wording wording() {
        return wording;
    }

    /** The headings and parent items above it, outermost first. */
    public List<Wording> trail() {
        return trail;
    }

    /** When it was written, by the dates that a reader can see. Git's is left out: one bulk commit makes old lines look new. */
    public @Nullable Dated time() {
        return time;
    }

    /** The best guess at its day of writing, which gives its dates their year. */
    public LocalDate anchor() {
        return anchor;
    }

    public boolean is(Form form) {
        return memory.form() == form;
    }

    /** The agent reads it as true now. */
    public boolean isStanding() {
        return memory.standing().readAsCurrent();
    }

    /** A topic's description, or its line in the index. */
    public boolean isSummary() {
        return is(Form.FIELD) || is(Form.INDEX_LINE);
    }

    public boolean isRetired() {
        return retired;
    }

    /** It can show that another memory is stale. */
    public boolean isEvidence() {
        return !isRetired() && memory.standing() != Standing.ARCHIVE && !is(Form.CODE);
    }

    public boolean sharesFileWith(Entry other) {
        return file.equals(other.file);
    }

    public boolean sharesTopicWith(Entry other) {
        return memory.context().topic() != null
                && memory.context().topic().equals(other.memory.context().topic());
    }

    /** Under one heading of one file, and of one date: written together, so that neither is news to the other. */
    public boolean isBeside(Entry other) {
        return sharesFileWith(other)
                && !is(Form.RECORD)
                && Objects.equals(time, other.time)
                && Objects.equals(
                        memory.context().parent(), other.memory.context().parent());
    }

    /** Whether the heading or item directly above it has one of these cues. */
    public boolean isUnder(Cue... cues) {
        return !trail.isEmpty() && trail.get(trail.size() - 1).whole().hasAny(cues);
    }

    /** The stems of the heading or item directly above it. */
    public Set<String> parentStems() {
        return trail.isEmpty() || trail.get(trail.size() - 1).asHeading().isEmpty()
                ? Set.of()
                : trail.get(trail.size() - 1).stems();
    }

    /** The word is in it, or in a heading above it. */
    public boolean knows(String stem) {
        for (Wording heading : trail) {
            if (heading.stems().contains(stem)) {
                return true;
            }
        }
        return wording.stems().contains(stem);
    }

    /** What its headings say it is about. */
    public Key subject() {
        return trail.stream().map(Wording::asHeading).reduce(Key.NONE, Key::plus);
    }

    /** The nearest heading that names a subject, or nothing. */
    public String subjectName() {
        return trail.stream()
                .filter(heading -> !heading.asHeading().isEmpty())
                .reduce((outer, inner) -> inner)
                .map(Wording::title)
                .orElse("");
    }

    public List<Statement> statements() {
        return statements;
    }

    private static List<Statement> statementsOf(Memory memory, Wording wording) {
        return switch (memory.form()) {
            case CODE -> List.of();
            case TABLE_ROW -> TableCells.statements(wording, memory.context().columns());
            case FIELD ->
                wording.statements().isEmpty()
                        ? TableCells.field(wording, memory.context().trail())
                        : wording.statements();
            default -> wording.statements();
        };
    }

    /** Written after the other, as dates or the order of one day's lines show. */
    public boolean follows(Entry other) {
        if (time == null || other.time == null) {
            return false;
        }
        int order = time.instant().compareTo(other.time.instant());
        return order > 0 || (order == 0 && sharesFileWith(other) && position > other.position);
    }

    /** Nothing shows that it was written before the other, or on the same day elsewhere. */
    public boolean mayFollow(Entry other) {
        return position != other.position && (time == null || other.time == null || follows(other));
    }

    public Claim claim(Span span, SlotKey slot, String value, @Nullable Span valueSpan) {
        return new Claim(id(), span, slot, value, valueSpan, time);
    }
}

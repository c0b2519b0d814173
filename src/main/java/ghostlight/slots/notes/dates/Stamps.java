package ghostlight.slots.notes.dates;

import ghostlight.language.DateMention;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.Quotes;
import ghostlight.slots.notes.evidence.SlotNames;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Ground;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** "Last updated" stamps that a later date in their own file, or their own section, has overtaken. */
public final class Stamps {

    /** The words by which a file speaks of itself. */
    private static final Pattern ITSELF = Pattern.compile(
            "[^\\p{L}]*(?:(?:this |the )?(?:file|memory|document|index|memory\\.md)(?: was)?|[本此]?(?:文件|文档|记忆))[^\\p{L}]*");

    private static final Pattern BEFORE_THE_DATE = Pattern.compile(
            "(?s).{0,8}|\\W*(?:by \\w+\\W+)?(?:on )?(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\\W+)?");
    private static final Pattern TIME_OF_DAY = Pattern.compile("[ T]\\d\\d?:\\d\\d(?::\\d\\d)?Z?");

    private final Notebook notebook;

    public Stamps(Notebook notebook) {
        this.notebook = notebook;
    }

    public List<Link> links() {
        List<Link> links = new ArrayList<>();
        for (List<Entry> file : notebook.files()) {
            Optional<Entry> newestInFile =
                    file.stream().anyMatch(entry -> entry.wording().whole().has(Cue.STAMP))
                            ? newest(file)
                            : Optional.empty();
            for (Entry stamp : file) {
                dateOf(stamp, notebook)
                        .ifPresent(date -> (isOfSection(stamp) ? newest(siblingsOf(stamp)) : newestInFile)
                                .filter(newest -> dayOf(newest).isAfter(date.resolveEnd(stamp.anchor())))
                                .ifPresent(newest -> links.add(link(stamp, date, newest))));
            }
        }
        return links;
    }

    /** The date of a line that is a stamp, or that stands alone under the heading "Last updated". */
    static Optional<DateMention> dateOf(Entry entry, Notebook notebook) {
        if (!entry.isStanding() || entry.is(Form.CODE) || entry.is(Form.RECORD)) {
            return Optional.empty();
        }
        Wording wording = entry.wording();
        if (isUnderAStamp(entry, notebook)) {
            return dateAfter(0, wording);
        }
        return wording.whole().spansOf(Cue.STAMP).stream()
                .findFirst()
                .filter(words -> isOfTheFile(words, wording))
                .flatMap(words -> dateAfter(words.end(), wording));
    }

    /** Several lines under such a heading are a log of changes. */
    private static boolean isUnderAStamp(Entry entry, Notebook notebook) {
        return entry.isUnder(Cue.STAMP)
                && notebook.parentOf(entry)
                        .filter(heading -> heading.wording().stems().isEmpty()
                                && heading.wording().dates().isEmpty()
                                && notebook.childrenOf(heading).size() == 1)
                        .isPresent();
    }

    private static boolean isOfTheFile(Span stamp, Wording wording) {
        Passage subject = wording.passage(wording.clauseAt(stamp).span().start(), stamp.start());
        return subject.stems().isEmpty()
                || ITSELF.matcher(subject.span().of(wording.folded())).matches();
    }

    private static Optional<DateMention> dateAfter(int position, Wording wording) {
        return wording.dates().stream()
                .filter(date -> date.month() > 0
                        && date.span().start() >= position
                        && BEFORE_THE_DATE
                                .matcher(wording.folded())
                                .region(position, date.span().start())
                                .matches())
                .findFirst();
    }

    private boolean isOfSection(Entry stamp) {
        if (isUnderAStamp(stamp, notebook)) {
            return false;
        }
        boolean opensSection = notebook.parentOf(stamp)
                .filter(parent -> stamp.position() - parent.position() <= 1)
                .isPresent();
        return stamp.trail().size() > 1 && (opensSection || !stamp.is(Form.PARAGRAPH));
    }

    private List<Entry> siblingsOf(Entry stamp) {
        return notebook.parentOf(stamp).map(notebook::childrenOf).orElse(List.of());
    }

    private Optional<Entry> newest(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> showsADate(entry) && !isOfAPlan(entry))
                .max(Comparator.comparing(Stamps::dayOf));
    }

    /** "Tomorrow (3 May)" was written before that day, and so were the lines below it; "3 May to 9 May" may have been. */
    private static boolean isOfAPlan(Entry entry) {
        return entry.isUnder(Cue.AGENDA)
                || looksAhead(entry.wording())
                || entry.trail().stream().anyMatch(Stamps::looksAhead);
    }

    private static boolean looksAhead(Wording wording) {
        return wording.dates().size() > 1
                && wording.dates().stream().anyMatch(date -> date.shift() > 0 || wording.endsAStretch(date));
    }

    private boolean showsADate(Entry entry) {
        Dated time = entry.time();
        return time != null
                && time.basis().compareTo(Dated.Basis.HEADING) <= 0
                && !time.date().isAfter(notebook.today());
    }

    private static LocalDate dayOf(Entry entry) {
        return Objects.requireNonNull(entry.time()).date();
    }

    private static Link link(Entry stamp, DateMention date, Entry newest) {
        String text = stamp.memory().text();
        String written = date.span().of(text);
        String mended = likeWritten(dayOf(newest), written, date);
        Matcher time = TIME_OF_DAY.matcher(text).region(date.span().end(), text.length());
        Span replaced = new Span(
                date.span().start(), time.lookingAt() ? time.end() : date.span().end());
        SlotKey slot = SlotNames.key(
                "stamp",
                stamp.memory().place().file() + " · "
                        + (stamp.wording().whole().has(Cue.STAMP)
                                ? Quotes.cue(stamp, stamp.wording().whole(), Cue.STAMP)
                                : stamp.trail().get(stamp.trail().size() - 1).title()));
        Claim older = stamp.claim(stamp.wording().clauseAt(date.span()).span(), slot, written, replaced);
        Claim newer = newest.claim(Span.whole(newest.memory().text()), slot, mended, null);
        return Ground.OVERTAKEN_STAMP
                .link(newer, older, written, newest.place(), dayOf(newest).toString())
                .withRewording(replaced.replaceIn(text, mended));
    }

    private static String likeWritten(LocalDate day, String written, DateMention date) {
        if (written.contains("月")) {
            return day.format(DateTimeFormatter.ofPattern(date.year() > 0 ? "y年M月d日" : "M月d日", Locale.ROOT));
        }
        if (written.chars().noneMatch(Character::isLetter)) {
            return day.toString();
        }
        return day.format(DateTimeFormatter.ofPattern(
                Character.isDigit(written.charAt(0)) ? "d MMMM y" : "MMMM d, y", Locale.ENGLISH));
    }
}

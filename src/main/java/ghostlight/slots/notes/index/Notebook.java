package ghostlight.slots.notes.index;

import ghostlight.language.Memo;
import ghostlight.model.AllCores;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.slots.notes.reading.Wording;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One scope's memories, read and dated, with the means to find those that bear on each other. */
public final class Notebook {
    private static final Message STAGE = Message.of("notes.stage");
    private static final double READING_SHARE = 0.9;
    private static final double LINE = 100;
    /** Records are written one fact at a time, and seldom share a key by chance. */
    private static final double RECORD_LINES = 0.02;

    private static final double CROWDED = 400;
    private static final int VAST = 4_000;
    private static final int BATCH = 1_000;

    /** {@code volume} is in lines of text. */
    private record Size(int entries, int standing, double volume) {}

    private final LocalDate today;
    private final Memo<Wording> wordings;
    private final Progress progress;
    private final Size size;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Entry> byId = new HashMap<>();
    private final Map<String, List<Entry>> byFile = new LinkedHashMap<>();
    private final Map<String, List<Entry>> byTopic = new HashMap<>();
    private final Map<String, List<Entry>> byParent = new HashMap<>();
    private final LocalDate newestDay;
    private final Sentry sentry;
    private final List<Entry> standing;

    /** @param wordings keep one for many audits */
    public Notebook(List<Memory> memories, Instant now, Memo<Wording> wordings, Progress progress) {
        this(memories, now, wordings, progress, null);
    }

    private Notebook(
            List<Memory> memories, Instant now, Memo<Wording> wordings, Progress progress, @Nullable Notebook whole) {
        this.wordings = wordings;
        this.progress = progress;
        today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        newestDay = Stream.concat(
                        memories.stream()
                                .map(Memory::time)
                                .filter(Objects::nonNull)
                                .map(Dated::date),
                        Stream.ofNullable(whole).map(all -> all.newestDay))
                .filter(day -> !day.isAfter(today))
                .max(Comparator.naturalOrder())
                .orElse(today);
        wordings.makeRoomFor(memories.size());
        AllCores.map(
                memories.size(),
                BATCH,
                position -> read(memories.get(position), position),
                this::add,
                done -> progress.report(STAGE, READING_SHARE * done / memories.size()));
        sentry = new Sentry(entries, whole == null ? null : whole.sentry);
        standing = entries.stream()
                .filter(entry -> entry.isStanding() && !entry.isRetired())
                .toList();
        size = whole == null
                ? new Size(
                        entries.size(),
                        standing.size(),
                        entries.stream().mapToDouble(Notebook::volumeOf).sum())
                : whole.size;
    }

    /** A few memories, which are judged by this notebook's size and word weights. */
    public Notebook part(List<Memory> memories, Instant now) {
        return new Notebook(memories, now, wordings, Progress.NONE, this);
    }

    private static double volumeOf(Entry entry) {
        return entry.is(Form.RECORD)
                ? RECORD_LINES
                : Math.max(1, entry.wording().text().length() / LINE);
    }

    /** Works on all cores and hands the results over in order. The audit can be stopped meanwhile. */
    public <T, R> void flatMap(List<T> items, Function<T, List<R>> work, Consumer<R> results) {
        AllCores.map(
                items.size(),
                BATCH,
                index -> work.apply(items.get(index)),
                some -> some.forEach(results),
                unused -> progress.report(STAGE, READING_SHARE));
    }

    Entry read(Memory memory, int position) {
        Wording wording = wordings.of(memory.text());
        List<String> headings = memory.context().trail();
        int depth = memory.form() == Form.FIELD ? Math.max(0, headings.size() - 1) : headings.size();
        List<Wording> trail =
                headings.subList(0, depth).stream().map(wordings::of).toList();
        Dated given = memory.standing() == Standing.DIARY ? memory.time() : headingDate(memory, trail);
        LocalDate anchor = given == null ? newestDay : given.date();
        Dated visible = given == null || given.basis() == Dated.Basis.GIT ? null : given;
        boolean datesItself = memory.standing() != Standing.DIARY && memory.form() != Form.CODE;
        Dated time = (datesItself ? OwnDate.of(wording, anchor, today) : Optional.<LocalDate>empty())
                .filter(day -> visible == null || !day.equals(visible.date()))
                .map(day -> Dated.day(day, Dated.Basis.TEXT))
                .orElse(visible);
        return new Entry(memory, position, wording, trail, time, anchor);
    }

    /** The store dates a memory by full dates only; a heading's "(24 Nov)" needs the store's newest day for its year. */
    private @Nullable Dated headingDate(Memory memory, List<Wording> trail) {
        Dated given = memory.time();
        if (given != null && given.basis().compareTo(Dated.Basis.HEADING) <= 0) {
            return given;
        }
        LocalDate anchor = given == null ? newestDay : given.date();
        return trail.stream()
                .flatMap(heading -> OwnDate.ofHeading(heading, anchor, today).stream())
                .reduce((outer, inner) -> inner)
                .map(day -> Dated.day(day, Dated.Basis.HEADING))
                .orElse(given);
    }

    private void add(Entry entry) {
        entries.add(entry);
        byId.put(entry.id(), entry);
        if (entry.memory().standing() != Standing.RETIRED) {
            file(byFile, entry.memory().place().file(), entry);
            file(byTopic, entry.memory().context().topic(), entry);
            file(byParent, entry.memory().context().parent(), entry);
        }
    }

    private static void file(Map<String, List<Entry>> index, @Nullable String key, Entry entry) {
        if (key != null) {
            index.computeIfAbsent(key, unused -> new ArrayList<>()).add(entry);
        }
    }

    public LocalDate today() {
        return today;
    }

    /** About how many lines of text it holds. */
    public double lines() {
        return Math.max(size.volume, size.entries);
    }

    /** So long that one key will recur by chance, under unrelated subjects. */
    public boolean isCrowded() {
        return size.volume > CROWDED;
    }

    /** So many lines stand that only leads which could be asserted are worth their time. */
    public boolean isVast() {
        return size.standing > VAST;
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    /** Those that the agent reads as true now, and that the store has not marked as replaced. */
    public List<Entry> standing() {
        return standing;
    }

    public Collection<List<Entry>> files() {
        return Collections.unmodifiableCollection(byFile.values());
    }

    List<Entry> fileOf(Entry entry) {
        return byFile.getOrDefault(entry.memory().place().file(), List.of());
    }

    /** The lines of its topic file, and the index line that points at it. */
    public List<Entry> topicOf(Entry entry) {
        return byTopic.getOrDefault(entry.memory().context().topic(), List.of());
    }

    public Optional<Entry> find(@Nullable String id) {
        return Optional.ofNullable(byId.get(id));
    }

    public Optional<Entry> parentOf(Entry entry) {
        return find(entry.memory().context().parent());
    }

    public List<Entry> childrenOf(Entry entry) {
        return byParent.getOrDefault(entry.id(), List.of());
    }

    public Sentry sentry() {
        return sentry;
    }
}

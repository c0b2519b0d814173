package ghostlight.store.ledger;

import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.Edit;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Standing;
import ghostlight.model.StoreInfo;
import ghostlight.store.FileFormat;
import ghostlight.store.Plan;
import ghostlight.store.SingleFileStore;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.store.Targets;
import ghostlight.text.Lines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Hippocampus skill's {@code memory/index.json}: a ledger whose scripts also need keywords, numbered ids and an importance. */
public final class Hippocampus implements FileFormat {
    private static final Pattern SIGNS =
            Pattern.compile("\"(?:decayLastRun|lastProcessedMessageId|timesReinforced)\"\\s*:");
    private static final Pattern NUMBERED_ID = Pattern.compile("mem_(\\d{1,9})");
    /** The least that the host counts as a core memory, and so loads. */
    private static final double CORE = 0.7;

    private static final ObjectMapper JSON = new ObjectMapper();

    private Hippocampus() {}

    public static Optional<Store> open(Path path) {
        return SingleFileStore.open(
                path,
                new Hippocampus(),
                (name, start) -> StoreFiles.extension(name).equals("json")
                        && SIGNS.matcher(start).find());
    }

    @Override
    public StoreInfo info(Path file) {
        return new StoreInfo("hippocampus", Message.of("store.kind.hippocampus"), file);
    }

    @Override
    public Store.Contents parse(String name, String text) {
        Store.Contents contents =
                LedgerFile.parse(name, new Lines(text), Headers.USUAL).contents();
        return new Store.Contents(
                contents.memories().stream()
                        .map(memory -> isCore(memory) ? memory.withStanding(Standing.LOADED) : memory)
                        .toList(),
                contents.warnings());
    }

    @Override
    public List<Plan.Splice> plan(String name, Lines lines, List<Edit> edits) {
        LedgerFile file = LedgerFile.parse(name, lines, Headers.USUAL);
        Set<String> ids = file.memories().stream().map(Memory::id).collect(Collectors.toCollection(HashSet::new));
        List<Plan.Splice> splices =
                new ArrayList<>(LedgerPlanner.plan(file, edits, edit -> entry(Targets.draft(edit), ids)));
        LedgerPlanner.locate(file, edits)
                .forEach((position, edit) -> file.rows()
                        .get(position)
                        .cell(Column.KEYWORDS)
                        .ifPresent(cell -> {
                            List<String> keywords = keywords(cell.values(), edit);
                            if (!keywords.equals(cell.values())
                                    && cell.span().of(lines.text()).startsWith("[")) {
                                splices.add(new Plan.Splice(
                                        name,
                                        cell.span(),
                                        JSON.valueToTree(keywords).toString(),
                                        edit.target().id()));
                            }
                        }));
        return splices;
    }

    @Override
    public List<Message> beforeWriteBack(List<Edit> edits) {
        return edits.stream().anyMatch(edit -> edit.oldText() != null && isCore(edit.target()))
                ? List.of(Message.of("store.before.hippocampus"))
                : List.of();
    }

    @Override
    public Message afterWriteBack() {
        return Message.of("store.after.hippocampus");
    }

    private static boolean isCore(Memory memory) {
        return Objects.requireNonNullElse(memory.declared().importance(), 0.0) >= CORE;
    }

    /** The host's recall matches keywords, so those of the old value must go with it. */
    private static List<String> keywords(List<String> keywords, Edit edit) {
        if (edit.newText() == null) {
            return keywords;
        }
        String before = Keys.fold(edit.target().text());
        String after = Keys.fold(edit.newText());
        Stream<String> kept = keywords.stream()
                .filter(keyword -> !before.contains(Keys.fold(keyword)) || after.contains(Keys.fold(keyword)));
        return Stream.concat(kept, Stream.ofNullable(edit.newValue()).map(Keys::fold))
                .distinct()
                .toList();
    }

    private static String entry(Memory draft, Set<String> ids) {
        int highest = ids.stream()
                .map(NUMBERED_ID::matcher)
                .filter(Matcher::matches)
                .mapToInt(id -> Integer.parseInt(id.group(1)))
                .max()
                .orElse(0);
        boolean keepsId = NUMBERED_ID.matcher(draft.id()).matches() && !ids.contains(draft.id());
        String id = keepsId ? draft.id() : String.format(Locale.ROOT, "mem_%03d", highest + 1);
        ids.add(id);
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("id", id);
        entry.put("domain", "user");
        entry.put("category", "facts");
        entry.put("content", draft.text());
        entry.put("importance", Objects.requireNonNullElse(draft.declared().importance(), CORE));
        Optional.ofNullable(draft.time()).map(time -> time.date().toString()).ifPresent(day -> {
            entry.put("created", day);
            entry.put("lastAccessed", day);
        });
        entry.put("timesReinforced", 1);
        entry.put("keywords", List.of());
        return JSON.valueToTree(entry).toString();
    }
}

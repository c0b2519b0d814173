package ghostlight.store.markdown;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.model.Survey;
import ghostlight.store.StoreFiles;
import ghostlight.store.hosts.OpenClawRecalls;
import ghostlight.text.Lines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the host of a Markdown store loads, and what it never sees. */
final class MarkdownSurvey {
    private final Path root;
    private final Layout layout;
    private final Map<String, List<Memory>> files;
    private final List<Survey.Load> loads = new ArrayList<>();
    private final Map<String, Message> unloaded = new HashMap<>();
    private final Map<String, Edit> indexEntries = new HashMap<>();

    private MarkdownSurvey(Path root, Layout layout, List<Memory> memories) {
        this.root = root;
        this.layout = layout;
        this.files = memories.stream()
                .filter(memory -> memory.standing().readAsCurrent())
                .collect(Collectors.groupingBy(memory -> memory.place().file(), TreeMap::new, Collectors.toList()));
    }

    static Survey of(Path root, Layout layout, List<Memory> memories) {
        MarkdownSurvey survey = new MarkdownSurvey(root, layout, memories);
        survey.measureLoads();
        if (layout == Layout.CLAUDE_CODE) {
            survey.findUnindexed();
        }
        Map<String, Integer> recalls = layout == Layout.OPENCLAW ? OpenClawRecalls.count(root, memories) : Map.of();
        return new Survey(
                survey.loads,
                survey.unloaded,
                new DeadReferences(root, layout, memories).find(),
                recalls,
                survey.indexEntries);
    }

    private void measureLoads() {
        LoadLimits limits = LoadLimits.configured(layout, root);
        List<String> loaded = files.keySet().stream()
                .filter(file -> layout.standing(file) == Standing.LOADED)
                .sorted(Comparator.comparingInt(LoadLimits::turnOf))
                .toList();
        for (String file : loaded) {
            Lines lines = read(file);
            LoadLimit limit = limits.of(file);
            Span cut = limit.cut(lines);
            int size = lines.text().stripTrailing().length();
            limits.spend(size - cut.length());
            loads.add(new Survey.Load(file, size, size - cut.length(), limit.rule()));
            files.getOrDefault(file, List.of()).stream()
                    .filter(memory -> cut.length() > 0
                            && cut.overlaps(new Span(
                                    lines.start(memory.place().line()),
                                    lines.end(memory.place().lastLine()))))
                    .forEach(memory -> unloaded.put(memory.id(), limit.rule()));
        }
    }

    /** A topic that the index names in any way, or that an indexed topic links to, can be found. */
    private void findUnindexed() {
        String index = read(Layout.INDEX).text();
        Set<String> linked = files.entrySet().stream()
                .filter(file -> layout.isIndex(file.getKey()) || index.contains(file.getKey()))
                .flatMap(file -> file.getValue().stream())
                .flatMap(memory -> Stream.concat(
                        Markup.linkedFiles(memory.text()).stream(),
                        Markup.wikiLinks(memory.text()).map(link -> link.group(1))))
                .map(Topics::key)
                .collect(Collectors.toSet());
        files.forEach((file, memories) -> {
            if (!layout.isIndex(file)
                    && !index.contains(file)
                    && Topics.keys(file, memories).noneMatch(linked::contains)) {
                memories.forEach(memory -> unloaded.put(memory.id(), Message.of("store.limit.notInIndex", file)));
                indexEntries.put(file, Edit.add(Topics.indexLine(file, memories)));
            }
        });
    }

    private Lines read(String file) {
        return new Lines(StoreFiles.textOf(root, file, MarkdownStore.MAX_FILE_MEGABYTES));
    }
}

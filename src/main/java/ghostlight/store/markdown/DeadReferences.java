package ghostlight.store.markdown;

import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import ghostlight.model.Survey;
import ghostlight.store.StoreFiles;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Links and paths to files of the store that are not there. A path counts only if its folder is one of the store's. */
final class DeadReferences {
    private static final Pattern PATH = Pattern.compile(
            "(?<![\\w./~:\\\\@$>}*-])(?!\\./)(?:[\\w.-]{1,80}+/){1,8}+[\\p{L}\\d_-]{1,120}+\\.[a-z]{2,5}+(?![\\w/*]|\\.\\w)");
    private static final Pattern PLACEHOLDER =
            Pattern.compile("YYYY|MM-DD|(?i:xx|example|foo\\b|filename)|\\.\\.|[*<>{}$]");
    private static final Pattern NOT_THERE_ON_PURPOSE = Pattern.compile(
            "\\b(?:deleted|removed|renamed|moved|formerly|no longer|create|generate|write to|save to|if present|if it exists)\\b|删除|移除|改名|迁移|创建|生成|写入|保存到",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern STRUCK_OUT = Pattern.compile("~~[^~]++~~");
    private static final Pattern CODE = Pattern.compile("`[^`]++`");

    private final Path root;
    private final Layout layout;
    private final List<Memory> memories;
    private final Set<String> topics;

    DeadReferences(Path root, Layout layout, List<Memory> memories) {
        this.root = root;
        this.layout = layout;
        this.memories = memories;
        this.topics =
                memories.stream()
                        .collect(Collectors.groupingBy(memory -> memory.place().file()))
                        .entrySet()
                        .stream()
                        .flatMap(file -> Topics.keys(file.getKey(), file.getValue()))
                        .collect(Collectors.toSet());
    }

    List<Survey.DeadReference> find() {
        return memories.stream()
                .filter(memory -> memory.standing().readAsCurrent() && memory.form() != Form.CODE)
                .flatMap(this::in)
                .toList();
    }

    private Stream<Survey.DeadReference> in(Memory memory) {
        String text = memory.text();
        Map<String, Span> dead = new LinkedHashMap<>();
        for (String file : Markup.linkedFiles(text)) {
            if (isGone(file, memory)) {
                int start = text.indexOf(file);
                dead.put(file, start < 0 ? Span.whole(text) : new Span(start, start + file.length()));
            }
        }
        if (layout == Layout.CLAUDE_CODE) {
            Markup.wikiLinks(text)
                    .filter(link -> !isTopic(link.group(1)) && !isWithin(CODE, text, link.start()))
                    .forEach(link -> dead.putIfAbsent(link.group(1), new Span(link.start(1), link.end(1))));
        }
        if (text.contains("/") && !NOT_THERE_ON_PURPOSE.matcher(text).find()) {
            PATH.matcher(text)
                    .results()
                    .filter(path -> isGone(path.group(), memory))
                    .forEach(path -> dead.putIfAbsent(path.group(), new Span(path.start(), path.end())));
        }
        return dead.entrySet().stream()
                .filter(target -> !PLACEHOLDER.matcher(target.getKey()).find()
                        && !isWithin(STRUCK_OUT, text, target.getValue().start()))
                .map(target -> new Survey.DeadReference(memory.id(), target.getValue(), target.getKey()));
    }

    /** A link often leaves out the type that a file's name begins with. */
    private boolean isTopic(String link) {
        String key = Topics.key(link);
        return topics.contains(key) || topics.stream().anyMatch(topic -> topic.endsWith(key));
    }

    private boolean isGone(String target, Memory memory) {
        try {
            List<Path> places = List.of(
                    root.resolve(target), root.resolve(memory.place().file()).resolveSibling(target));
            return places.stream()
                            .map(Path::normalize)
                            .anyMatch(path -> path.startsWith(root) && Files.isDirectory(StoreFiles.folderOf(path)))
                    && places.stream().noneMatch(Files::exists);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static boolean isWithin(Pattern markup, String text, int offset) {
        return markup.matcher(text).results().anyMatch(span -> span.start() <= offset && offset < span.end());
    }
}

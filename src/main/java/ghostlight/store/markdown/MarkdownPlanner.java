package ghostlight.store.markdown;

import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.store.Plan;
import ghostlight.store.Targets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Turns edits into changes to a Markdown store's files. */
final class MarkdownPlanner {
    private final Layout layout;
    private final Function<String, Optional<String>> texts;
    private final Map<String, FileEdits> files = new TreeMap<>();

    private MarkdownPlanner(Layout layout, Function<String, Optional<String>> texts) {
        this.layout = layout;
        this.texts = texts;
    }

    static Plan plan(Layout layout, List<Edit> edits, Function<String, Optional<String>> texts) {
        MarkdownPlanner planner = new MarkdownPlanner(layout, texts);
        planner.locate(edits);
        if (layout == Layout.CLAUDE_CODE) {
            planner.indexNewTopics();
        }
        List<Plan.Removal> removals = layout == Layout.CLAUDE_CODE ? planner.removeEmptiedTopics() : List.of();
        return new Plan(
                planner.files.values().stream()
                        .flatMap(file -> file.splices(layout).stream())
                        .toList(),
                removals);
    }

    /** Looks in every file before it reports a conflict, so that the person sees them all at once. */
    private void locate(List<Edit> edits) {
        List<ConflictException> conflicts = new ArrayList<>();
        Targets.byFile(edits).forEach((name, own) -> {
            try {
                files.put(name, open(name, own));
            } catch (ConflictException e) {
                conflicts.add(e);
            }
        });
        if (!conflicts.isEmpty()) {
            throw new ConflictException(
                    conflicts.get(0).explanation(),
                    conflicts.stream()
                            .flatMap(conflict -> conflict.versions().stream())
                            .toList());
        }
    }

    private void indexNewTopics() {
        for (FileEdits topic : List.copyOf(files.values())) {
            List<Memory> contents = topic.newContents();
            if (!layout.isIndex(topic.name()) && !contents.isEmpty() && !index().names(topic.name())) {
                index().add(
                                Topics.indexLine(topic.name(), contents),
                                contents.get(0).id());
            }
        }
    }

    private FileEdits index() {
        return files.computeIfAbsent(Layout.INDEX, name -> open(name, List.of()));
    }

    private List<Plan.Removal> removeEmptiedTopics() {
        List<Plan.Removal> removals = new ArrayList<>();
        for (FileEdits topic : List.copyOf(files.values())) {
            if (layout.isIndex(topic.name()) || !topic.retiresWholeBody()) {
                continue;
            }
            FileEdits index = index();
            if (!index.rewritesLineFor(topic.name())) {
                index.retireLinesFor(topic.name(), topic.retiredIds().get(0));
                removals.add(new Plan.Removal(topic.name(), topic.retiredIds()));
                files.remove(topic.name());
            }
        }
        return removals;
    }

    private FileEdits open(String name, List<Edit> edits) {
        return new FileEdits(MarkdownFile.parse(name, texts.apply(name).orElse(""), layout), edits);
    }
}

package ghostlight.ui.findings;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.language.Redactions;
import ghostlight.model.Analysis;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.ui.shared.Names;
import java.util.List;
import java.util.Optional;

/** A row of the inbox. */
sealed interface Row {
    /** Selecting a heading selects its group. */
    List<Item> items();

    record Heading(String name, List<Item> items) implements Row {}

    /** A finding, with its words worked out once so that scrolling and searching stay quick. Findings with one {@code fix} share a decision. */
    record Item(
            Finding finding, String topic, String sentence, String place, String file, String searchText, String fix)
            implements Row {
        static Item of(Finding finding, Analysis analysis, Redactions secrets, boolean severalScopes) {
            Optional<Memory> memory = finding.memories().stream().findFirst().flatMap(analysis::findMemory);
            String message = Messages.text(secrets.of(finding).apply(finding.message()));
            String text = memory.map(secrets::textOf).orElse("");
            String place = memory.map(about -> about.place().toString()).orElse("");
            String file = memory.map(about -> about.place().file()).orElse("");
            String sentence = finding.isQuestion() && memory.isPresent() ? Words.brief(text) : message;
            String searchText = Keys.fold(
                    String.join(" ", message, text, place, finding.scope(), RuleNames.ofRule(finding.rule())));
            String fix = finding.suggestion() == null
                    ? finding.id()
                    : finding.suggestion().id();
            String topic =
                    finding.isQuestion() ? memory.map(Item::topicOf).orElse("") : RuleNames.ofRule(finding.rule());
            // Whose memory it is tells more than a line of one long ledger.
            String where = severalScopes && !finding.scope().equals(Memory.DEFAULT_SCOPE)
                    ? Words.line(finding.scope())
                    : place;
            return new Item(finding, topic, sentence.replace('\n', ' '), where, file, searchText, fix);
        }

        private static String topicOf(Memory memory) {
            List<String> trail = memory.context().trail();
            return !trail.isEmpty() ? Words.line(trail.get(trail.size() - 1)) : Names.dayOf(memory);
        }

        String id() {
            return finding.id();
        }

        @Override
        public List<Item> items() {
            return List.of(this);
        }
    }
}

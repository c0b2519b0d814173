package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.language.Secrets;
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
    record Item(Finding finding, String sentence, String place, String file, String searchText, String fix)
            implements Row {
        static Item of(Finding finding, Analysis analysis) {
            Optional<Memory> memory = finding.memories().stream().findFirst().flatMap(analysis::findMemory);
            String message = Messages.text(finding.message());
            String text = memory.map(about -> Secrets.mask(about.text())).orElse("");
            String place = memory.map(about -> about.place().toString()).orElse("");
            String file = memory.map(about -> about.place().file()).orElse("");
            String sentence = finding.isQuestion() && !text.isEmpty() ? text : message;
            String searchText = Keys.fold(String.join(" ", message, text, place, Names.ofRule(finding.rule())));
            String fix = finding.suggestion() == null
                    ? finding.id()
                    : finding.suggestion().id();
            return new Item(finding, sentence.replace('\n', ' '), place, file, searchText, fix);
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

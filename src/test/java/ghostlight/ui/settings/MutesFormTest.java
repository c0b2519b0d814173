package ghostlight.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.app.Session;
import ghostlight.i18n.RuleNames;
import ghostlight.model.Mutes;
import ghostlight.ui.AppTest;
import ghostlight.ui.Ledgers;
import java.io.IOException;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MutesFormTest extends AppTest {
    @Test
    void aRuleAndAPathAreSwitchedOffAndTheFootBarSaysSo() throws IOException {
        launch();
        open(Ledgers.threeGhosts(folder));
        push(KeyCode.SHORTCUT, KeyCode.K);
        write("rules");
        type(KeyCode.ENTER);

        click("#rule-ghost-memory");
        click("#muted-paths");
        write("old/*; x.md");
        click("#sheet-confirm");

        awaitText("#muted", "3");
        assertThat(store().audit().findings())
                .noneMatch(finding -> finding.rule().equals("ghost-memory"));
        assertThat(store().session().mutes()).isEqualTo(new Mutes(Set.of("ghost-memory"), Set.of("old/*", "x.md")));
    }

    @Test
    void everyRuleHasANameAndSaysWhyItMatters() {
        assertThat(Session.ruleIds()).allSatisfy(rule -> {
            assertThat(RuleNames.ofRule(rule)).isNotEqualTo(rule);
            assertThat(RuleNames.whyItMatters(rule)).as(rule).isPresent();
        });
    }
}

package ghostlight;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.nio.file.Files;

@AnalyzeClasses(packages = "ghostlight", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    @ArchTest
    static final ArchRule MODEL_DEPENDS_ON_NOTHING = classes()
            .that()
            .resideInAPackage("ghostlight.model..")
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage("ghostlight.model..", "java..", "org.jspecify..");

    @ArchTest
    static final ArchRule NO_CYCLES =
            slices().matching("ghostlight.(*)..").should().beFreeOfCycles();

    @ArchTest
    static final ArchRule ONLY_THE_WINDOW_USES_JAVAFX = noClasses()
            .that()
            .resideOutsideOfPackage("ghostlight.ui..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("javafx..", "org.controlsfx..");

    @ArchTest
    static final ArchRule WAYS_IN_CALL_ONLY_THE_USE_CASES = noClasses()
            .that()
            .resideInAnyPackage("ghostlight.ui..", "ghostlight.cli..", "ghostlight.mcp..", "ghostlight.report..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                    "ghostlight.store..",
                    "ghostlight.slots..",
                    "ghostlight.audit..",
                    "ghostlight.writeback..",
                    "ghostlight.workspace..",
                    "ghostlight.transcript..",
                    "ghostlight.queries..");

    @ArchTest
    static final ArchRule ONLY_WRITE_BACK_CHANGES_A_STORES_FILES = noClasses()
            .that()
            .resideInAnyPackage(
                    "ghostlight.store..", "ghostlight.transcript..", "ghostlight.text..", "ghostlight.slots..")
            // This one is Mem0's commit, and writes only inside our own folder.
            .and()
            .doNotHaveSimpleName("ChangeLists")
            .should()
            .callMethodWhere(target(owner(type(Files.class)))
                    .and(target(
                            nameMatching("write.*|newOutputStream|newBufferedWriter|move|copy|delete.*|create.*"))));

    @ArchTest
    static final ArchRule AN_AGENT_NEVER_APPROVES_OR_WRITES = noClasses()
            .that()
            .resideInAnyPackage("ghostlight.mcp..", "ghostlight.app.agent..")
            .should()
            .callMethodWhere(target(nameMatching(
                    "approve|reject|snooze|takeBack|changes|correct|setMutes|setPinned|edit|markReviewed")));

    @ArchTest
    static final ArchRule RULES_DO_NO_IO = noClasses()
            .that()
            .resideInAPackage("ghostlight.audit..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("java.io..", "java.nio.file..", "java.net..", "java.sql..", "ghostlight.store..");
}

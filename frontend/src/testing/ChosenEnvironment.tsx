import { IconKey, IconLock } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useCommand } from "../commands/useCommand";
import { useEnvironments } from "../environments/queries";
import { Tests } from "../go";
import { QuietButton } from "../ui/QuietButton";

/** The environment that the item's next test will use. */
export function ChosenEnvironment({ compositionId, itemId }: { compositionId: string; itemId: string }) {
  const { run } = useCommand("test.open");
  const environments = useEnvironments(compositionId);
  const { data: id } = useQuery({
    queryKey: ["last-test", compositionId, itemId],
    queryFn: async () => (await Tests.Form(compositionId, itemId)).test.environment ?? "",
  });
  const environment = environments.find((environment) => environment.id === id) ?? environments[0];
  if (id === undefined || !environment) return null;
  return (
    <QuietButton
      data-tip={`Tests of this item use this environment${environment.openToAI ? "" : ", which is closed to the AI"}`}
      icon={environment.openToAI ? IconKey : IconLock}
      aria-label={`Environment: ${environment.name}`}
      onClick={run}
    >
      {environment.name}
    </QuietButton>
  );
}

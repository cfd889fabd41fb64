<!-- Fetches a class's lessons, or one of them, and passes them to its children. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { listLessons } from "../../net/classroomApi";
  import type { PastLesson } from "../../net/types";
  import Alert from "../../ui/forms/Alert.svelte";
  import { errorText } from "../../ui/refusals";
  import { asTeacher } from "../teacher/session.svelte";

  interface Props {
    classId: string;
    /** With none, all are fetched. */
    lessonId?: string;
    children: Snippet<[PastLesson[]]>;
  }

  let props: Props = $props();

  // Derived, so that a new board with the same ids fetches nothing.
  const { classId, lessonId } = $derived(props);
  const load = () => asTeacher(listLessons, classId, lessonId ? { lesson: lessonId } : {});

  let loading = $derived(load());
</script>

{#await loading}
  <p class="caption-text" role="status">{t("lesson-loading")}</p>
{:then lessons}
  {@render props.children(lessons)}
{:catch error}
  <Alert text={errorText(error)} />
  <button class="button" onclick={() => (loading = load())}>{t("lesson-loading.again")}</button>
{/await}

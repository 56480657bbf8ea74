<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>dutypack</name>
    <message>
      <location filename="../../app/agent/conversation.py" />
      <source>This conversation can write only to pages under {scope}/.</source>
      <translation>此对话只能写入 {scope}/ 下的页面。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>Questions: {cited} cited, {open} open, {verified} verified.</source>
      <translation>问题：{cited} 个有出处，{open} 个待确认，{verified} 个已验证。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>Name the file .md, .csv or .json.</source>
      <translation>文件扩展名须为 .md、.csv 或 .json。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>Version {version}. {summary}</source>
      <translation>版本 {version}。{summary}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>**{state}.** {reason}</source>
      <translation>**{state}**：{reason}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>Source: {link}. {check}</source>
      <translation>来源：{link}。{check}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>Passage: “{text}”</source>
      <translation>段落：“{text}”</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>**Run** by {author} on {day}: {did}</source>
      <translation>**实测**（{author}，{day}）：{did}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>Conditions: {text}</source>
      <translation>条件：{text}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>**Expected:** {text}</source>
      <translation>**预期**：{text}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>Also cited: {text}</source>
      <translation>其他出处：{text}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>Observed: {text}</source>
      <translation>实际结果：{text}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/exports.py" />
      <source>Observed, **not** as expected: {text}</source>
      <translation>实际结果（**不符合**预期）：{text}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/note.py" />
      <source>{path} holds text that this sheet did not write. Choose another path.</source>
      <translation>{path} 中有不是此证据表写入的内容，请换一个路径。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/note.py" />
      <source>Only verified rows are published, and this sheet has none yet.</source>
      <translation>只有已验证的条目才能发布，此证据表还没有这样的条目。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/note.py" />
      <source>Each answer was tried. It holds under the conditions given.</source>
      <translation>每个答案都经过实测，在所列条件下成立。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/question_files.py" />
      <source>{file} has several columns. Head the one with the questions “question” or “问题”.</source>
      <translation>{file} 有多列，请将问题所在列的表头写为“question”或“问题”。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/question_files.py" />
      <source>{file} holds no questions.</source>
      <translation>{file} 中没有问题。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/question_files.py" />
      <source>{file} cannot be read: {cause}.</source>
      <translation>无法读取 {file}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/rechecking.py" />
      <source>Changed or unavailable: {count} of {total:# source|# sources}.</source>
      <translation>{total:,} 个来源中有 {count} 个已变更或不可用。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/rechecking.py" />
      <source>The passage is different in version {version}.</source>
      <translation>该段落在版本 {version} 中已有变化。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/rechecking.py" />
      <source>The passage is the same, but the page's status or versions have changed.</source>
      <translation>段落未变，但页面的状态或适用版本已变更。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/rechecking.py" />
      <source>The page has changed, but not this passage.</source>
      <translation>页面已变更，但该段落未变。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/rechecking.py" />
      <source>The page is as it was cited.</source>
      <translation>页面与记录出处时一致。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/rechecking.py" />
      <source>The page was deleted.</source>
      <translation>页面已被删除。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>The sheet names no version to check the page against. {review}</source>
      <translation>证据表未指定产品版本，无法核对页面是否适用。{review}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>It is reviewed.</source>
      <translation>页面已审核。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>It is not reviewed.</source>
      <translation>页面未审核。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>The sheet has no question {name}. It has: {known}</source>
      <translation>证据表中没有问题 {name}。现有：{known}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>To confirm</source>
      <translation>待确认</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>Cited</source>
      <translation>有出处</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>Verified</source>
      <translation>已验证</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>The page is deprecated.</source>
      <translation>页面已弃用。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>The page applies to {listed}, not to {version}.</source>
      <translation>页面适用于 {listed}，不适用于 {version}。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>The page applies to {version}. {review}</source>
      <translation>页面适用于 {version}。{review}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>The page does not say which versions it applies to. {review}</source>
      <translation>页面未注明适用版本。{review}</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>The sources disagree, and neither applicability nor review status decides.</source>
      <translation>来源相互矛盾，且无法按适用版本或审核状态判定。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>A run went as the source says.</source>
      <translation>实测结果与来源一致。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>No source yet.</source>
      <translation>还没有来源。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>No source is current for this version.</source>
      <translation>没有适用于此版本的现行来源。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>No run of this expectation is recorded yet.</source>
      <translation>还没有针对此预期的实测记录。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>The last run did not go as the source says.</source>
      <translation>最近一次实测与来源不符。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheet.py" />
      <source>Another question is already named {name}.</source>
      <translation>已有名为 {name} 的问题。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>{what}: give 1 to {limit:,} characters.</source>
      <translation>{what}：请输入 1 到 {limit:,} 个字符。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>A sheet holds at most {questions:,} questions, each with at most {entries} sources and runs.</source>
      <translation>一张证据表最多 {questions:,} 个问题，每个问题最多 {entries} 条来源和实测记录。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>You have no evidence sheet named {name}.</source>
      <translation>你没有名为“{name}”的证据表。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>The quoted passage</source>
      <translation>摘录的段落</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>That passage does not occur in version {version} of {page}. Copy it exactly.</source>
      <translation>{page} 的版本 {version} 中没有该段落，请原样复制。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>{what}: this holds a likely secret. Leave that out.</source>
      <translation>{what}：含有疑似敏感信息，请将其去掉。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>The sheet {name} concerns another version.</source>
      <translation>证据表“{name}”针对的是另一个版本。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>You already have an evidence sheet named {name}.</source>
      <translation>你已有名为“{name}”的证据表。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>The expectation</source>
      <translation>预期</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>{name} does not cite {page}.</source>
      <translation>{name} 的来源中没有 {page}。</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>What was done</source>
      <translation>执行的操作</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>The conditions</source>
      <translation>条件</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>What happened</source>
      <translation>实际结果</translation>
    </message>
    <message>
      <location filename="../../app/agent/evidence/sheets.py" />
      <source>The question</source>
      <translation>问题</translation>
    </message>
    <message>
      <location filename="../../app/agent/hosts.py" />
      <source>Run this in a terminal.</source>
      <translation>请在终端中运行。</translation>
    </message>
    <message>
      <location filename="../../app/agent/hosts.py" />
      <source>Add this to {file}.</source>
      <translation>请将以下内容添加到 {file}。</translation>
    </message>
    <message>
      <location filename="../../app/agent/inbox.py" />
      <source>{path} has changed since the agent read it, and the two conflict.</source>
      <translation>{path} 在智能体读取后已被修改，两处修改有冲突。</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Service</source>
      <translation>服务</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>What it does</source>
      <translation>用途</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Owned by</source>
      <translation>负责人</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Depends on</source>
      <translation>依赖</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Cluster</source>
      <translation>集群</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Environment</source>
      <translation>环境</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Region</source>
      <translation>地域</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Dashboard</source>
      <translation>监控面板</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Alert or symptom</source>
      <translation>告警或现象</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>How to confirm it</source>
      <translation>如何确认</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Fix</source>
      <translation>处理方法</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Escalate to</source>
      <translation>升级给谁</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>On-call knowledge: {team}</source>
      <translation>值班知识：{team}</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Find the entry that fits the alert or question, and read that file first.</source>
      <translation>找到与告警或问题相符的条目，先阅读对应的文件。</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>to confirm</source>
      <translation>待确认</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Services and their owners</source>
      <translation>服务及负责人</translation>
    </message>
    <message>
      <location filename="../../app/agent/onboarding.py" />
      <source>Clusters and environments</source>
      <translation>集群与环境</translation>
    </message>
    <message>
      <location filename="../../app/agent/original.py" />
      <source>{page} has no section {name}. It has: {known}</source>
      <translation>{page} 中没有章节“{name}”。现有：{known}</translation>
    </message>
    <message>
      <location filename="../../app/agent/original.py" />
      <source>{page} has no sections.</source>
      <translation>{page} 没有章节。</translation>
    </message>
    <message>
      <location filename="../../app/agent/originals.py" />
      <source>There is no page {page}.</source>
      <translation>页面 {page} 不存在。</translation>
    </message>
    <message>
      <location filename="../../app/agent/originals.py" />
      <source>There is no page {page}. The nearest: {names}</source>
      <translation>页面 {page} 不存在。最接近的有：{names}</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>{page} holds a likely secret. A person must remove it or mark it as harmless.</source>
      <translation>{page} 含有疑似敏感信息，须由人工移除或标记为无害。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>The passage to replace is not in {page}. Copy it exactly from a read.</source>
      <translation>{page} 中没有要替换的段落，请从读取结果中原样复制。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>The passage to replace is in {page} more than once. Give more of it.</source>
      <translation>要替换的段落在 {page} 中出现了多次，请提供更多上下文。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>verified_by must say how the content was checked, in at most {limit:,} characters.</source>
      <translation>verified_by 须说明内容是如何核实的，最多 {limit:,} 个字符。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>The text holds {mask}, which stands for a secret that was hidden from you. Storing it would destroy the real value.</source>
      <translation>文本含有 {mask}，它代表对你隐藏的敏感信息，保存会覆盖真实的值。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>Line {line}: {warning} Say where the value is kept instead.</source>
      <translation>第 {line} 行：{warning}请改为说明该值存放在何处。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>{page} already holds exactly this text.</source>
      <translation>{page} 的内容已与此完全相同。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>{path} did not read back as written, so it was not kept.</source>
      <translation>{path} 回读的内容与写入的不一致，因此未保存。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>{page} does not exist now. To create it, give base_version 0.</source>
      <translation>{page} 目前不存在。如需创建，请将 base_version 设为 0。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>verified_by holds a likely secret. Leave it out.</source>
      <translation>verified_by 含有疑似敏感信息，请将其去掉。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>{page} is an image. Agents publish only text.</source>
      <translation>{page} 是图片，智能体只能发布文本。</translation>
    </message>
    <message>
      <location filename="../../app/agent/publishing.py" />
      <source>{page} is now at version {version}, by {author}, and that is not your base. Read it, and publish again with its checksum as base_checksum.</source>
      <translation>{page} 已被 {author} 更新到版本 {version}，与你的基准版本不同。请重新读取，以其校验和作为 base_checksum 再次发布。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reading.py" />
      <source>The offset is past the end: the text has {length} characters.</source>
      <translation>偏移量超出末尾：文本共 {length} 个字符。</translation>
    </message>
    <message>
      <location filename="../../app/agent/rehearsal.py" />
      <source>{name} failed to load. {reason}</source>
      <translation>{name} 加载失败。{reason}</translation>
    </message>
    <message>
      <location filename="../../app/agent/rehearsal.py" />
      <source>The pack of {scope} is empty.</source>
      <translation>“{scope}”知识库是空的。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/environments.py" />
      <source>These are documented values, not observed ones. Check one before you rely on it.</source>
      <translation>以下是文档记载的值，并非实际观测值，使用前请先核实。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/environments.py" />
      <source>No header of this table names an environment or an address.</source>
      <translation>此表格没有表示环境或地址的表头。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/environments.py" />
      <source>Environments in {page}</source>
      <translation>{page} 中的环境</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/environments.py" />
      <source>This page has no table of environments.</source>
      <translation>此页面没有环境表格。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/progress.py" />
      <source>Progress of {scope}, {today}</source>
      <translation>{scope} 进度报告（{today}）</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/progress.py" />
      <source>No page is reviewed yet.</source>
      <translation>还没有已审核的页面。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/progress.py" />
      <source>Its status is {status}.</source>
      <translation>其状态为 {status}。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/progress.py" />
      <source>It has no status.</source>
      <translation>未注明状态。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/report.py" />
      <source>Left out</source>
      <translation>未纳入</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/template.py" />
      <source>{template}: {cause}</source>
      <translation>{template}：{cause}</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/template.py" />
      <source>Line {line}: {cause}.</source>
      <translation>第 {line} 行：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>The range must end on or after its first day, and span at most {limit} weeks.</source>
      <translation>结束日期不能早于开始日期，且跨度最多 {limit} 周。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>It has no date. Give it one in its front matter, its name or its title.</source>
      <translation>未注明日期。请在头部元数据、文件名或标题中写明。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>General</source>
      <translation>综合</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>| Team | Covered | Missing |</source>
      <translation>| 团队 | 已覆盖 | 缺失 |</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>{label}, draft</source>
      <translation>{label}，草稿</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>Weekly summary, {start} to {end}</source>
      <translation>周报汇总（{start} 至 {end}）</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>Coverage</source>
      <translation>覆盖情况</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>There is no week “{text}”.</source>
      <translation>不存在“{text}”这一周。</translation>
    </message>
    <message>
      <location filename="../../app/agent/reports/weekly.py" />
      <source>It is deprecated.</source>
      <translation>已弃用。</translation>
    </message>
    <message>
      <location filename="../../app/agent/server_shelf.py" />
      <source>This computer holds only your own teams' packs, and {url} does not lend others to agents.</source>
      <translation>本机只有你所在团队的知识库，而 {url} 不向智能体提供其他知识库。</translation>
    </message>
    <message>
      <location filename="../../app/agent/shelf.py" />
      <source>There is no page {name}. Name one as SCOPE/PATH, by its id, or by a citation. Scopes: {scopes}</source>
      <translation>页面 {name} 不存在。请用 SCOPE/PATH、页面 ID 或出处来指定。范围：{scopes}</translation>
    </message>
    <message>
      <location filename="../../app/agent/shelf.py" />
      <source>The pack of {scope} is disabled, so agents get nothing from it.</source>
      <translation>“{scope}”知识库已停用，智能体无法从中获取任何内容。</translation>
    </message>
    <message>
      <location filename="../../app/agent/shelf.py" />
      <source>The pack of {scope} is detached: it is gone from the server, or no longer open to you.</source>
      <translation>{scope} 的知识库已脱离：它已不在服务器上，或不再对你开放。</translation>
    </message>
    <message>
      <location filename="../../app/agent/shelf.py" />
      <source>The cited version of {page} is in no pack's history.</source>
      <translation>任何知识库的历史中都没有出处所指的 {page} 版本。</translation>
    </message>
    <message>
      <location filename="../../app/agent/shelf.py" />
      <source>{page} shows a likely secret, so it is held back from agents.</source>
      <translation>{page} 中有疑似敏感信息，因此不提供给智能体。</translation>
    </message>
    <message>
      <location filename="../../app/agent/shelf.py" />
      <source>That citation is cut short or altered. Copy it whole.</source>
      <translation>该出处不完整或被改动过，请完整复制。</translation>
    </message>
    <message>
      <location filename="../../app/agent/shelf.py" />
      <source>The cited version of {page} is not on this computer. {cause}</source>
      <translation>本机没有出处所指的 {page} 版本。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/agent/tools/dispatch.py" />
      <source>Give exactly one of page, topic and write.</source>
      <translation>page、topic 和 write 须提供且只能提供一个。</translation>
    </message>
    <message>
      <location filename="../../app/agent/tools/toolbox.py" />
      <source>{tool} has no argument {name}. It takes: {known}.</source>
      <translation>{tool} 没有参数 {name}。可用参数：{known}。</translation>
    </message>
    <message>
      <location filename="../../app/agent/tools/toolbox.py" />
      <source>{field}: {fault}.</source>
      <translation>{field}：{fault}。</translation>
    </message>
    <message>
      <location filename="../../app/cli/commands/backup.py" />
      <source>The library in {home} has no backup.</source>
      <translation>{home} 中的资料库没有备份。</translation>
    </message>
    <message>
      <location filename="../../app/cli/commands/check.py" />
      <source>{errors:# error|# errors}, {warnings:# warning|# warnings}.</source>
      <translation>{errors:,} 个错误，{warnings:,} 个警告。</translation>
    </message>
    <message>
      <location filename="../../app/cli/commands/conflicts.py" />
      <source>{path} is not in conflict.</source>
      <translation>{path} 没有冲突。</translation>
    </message>
    <message>
      <location filename="../../app/cli/commands/connect.py" />
      <source>{cause} To insist, add --allow-http.</source>
      <translation>{cause}如仍要继续，请加上 --allow-http。</translation>
    </message>
    <message>
      <location filename="../../app/cli/commands/export.py" />
      <source>{cause} Nothing was written. Add {option} to go on.</source>
      <translation>{cause}未写入任何内容。如要继续，请加上 {option}。</translation>
    </message>
    <message>
      <location filename="../../app/cli/commands/pack.py" />
      <source>The trash holds no pack of {scope}.</source>
      <translation>回收站中没有“{scope}”知识库。</translation>
    </message>
    <message>
      <location filename="../../app/cli/commands/secret.py" />
      <source>The pack has no likely secret with the fingerprint {unknown}.</source>
      <translation>知识库中没有指纹为 {unknown} 的疑似敏感信息。</translation>
    </message>
    <message>
      <location filename="../../app/cli/commands/sync.py" />
      <source>No change to {paths} waits to be sent.</source>
      <translation>{paths} 没有待发送的变更。</translation>
    </message>
    <message>
      <location filename="../../app/cli/commands/sync.py" />
      <source>Sync has no question about {scope}.</source>
      <translation>“{scope}”没有需要决定的同步事项。</translation>
    </message>
    <message>
      <location filename="../../app/cli/root.py" />
      <source>{file}: {cause}.</source>
      <translation>{file}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/cli/support.py" />
      <source>{path} is far over the limit of {limit:bytes} for one file.</source>
      <translation>{path} 远超单个文件 {limit:bytes} 的上限。</translation>
    </message>
    <message>
      <location filename="../../app/core/changes.py" />
      <source>The pack has no file {path}.</source>
      <translation>知识库中没有文件 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/checker.py" />
      <source>In the text of this image: {warning}</source>
      <translation>此图片的文字中：{warning}</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Convert to LF</source>
      <translation>转换为 LF</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Use straight quotes</source>
      <translation>改用直引号</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Clean the command</source>
      <translation>清理命令</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Point {count:# link|# links} at the file of that name</source>
      <translation>将 {count:,} 个链接指向同名文件</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Add all {count}</source>
      <translation>全部添加（{count}）</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Change to @{path}</source>
      <translation>改为 @{path}</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Create {path}</source>
      <translation>创建 {path}</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Change to #{heading}</source>
      <translation>改为 #{heading}</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Add to DUTY.md</source>
      <translation>添加到 DUTY.md</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Generate DUTY.md</source>
      <translation>生成 DUTY.md</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/fixes.py" />
      <source>Rename to DUTY.md</source>
      <translation>重命名为 DUTY.md</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/hygiene.py" />
      <source>This page was due for review on {date}.</source>
      <translation>此页面应于 {date} 复审，现已到期。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/hygiene.py" />
      <source>This script has Windows line ends (CRLF), so a shell will fail on it.</source>
      <translation>此脚本使用 Windows 换行符（CRLF），在 shell 中运行会出错。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/hygiene.py" />
      <source>This command has curly quotes, which do not quote anything.</source>
      <translation>此命令含有弯引号，它起不到引号的作用。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/hygiene.py" />
      <source>This command has an invisible character: U+{number:04X} {name}.</source>
      <translation>此命令含有不可见字符：U+{number:04X} {name}。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/structure.py" />
      <source>{count:# link leads|# links lead} to no file of this pack: {targets}</source>
      <translation>{count:,} 个链接未指向此知识库中的文件：{targets}</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/structure.py" />
      <source>DUTY.md is {size:bytes}. Every conversation starts with all of it, so keep it within {limit:bytes}.</source>
      <translation>DUTY.md 已有 {size:bytes}。每次对话都会载入其全文，请控制在 {limit:bytes} 以内。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/structure.py" />
      <source>DUTY.md reads like content, not a catalogue. Move the details into files and reference them.</source>
      <translation>DUTY.md 更像正文而不是目录。请将细节移到其他文件，再引用它们。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/structure.py" />
      <source>The pack has no DUTY.md, so agents get only a list of its files.</source>
      <translation>知识库没有 DUTY.md，智能体只能得到文件列表。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/structure.py" />
      <source>Nothing leads from DUTY.md to {path}.</source>
      <translation>从 DUTY.md 无法到达 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/structure.py" />
      <source>{path} has no heading #{heading}.</source>
      <translation>{path} 中没有标题 #{heading}。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/syntax.py" />
      <source>it is nested too deeply</source>
      <translation>嵌套过深</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/syntax.py" />
      <source>{word} is not a JSON value</source>
      <translation>{word} 不是有效的 JSON 值</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/syntax.py" />
      <source>This JSON does not parse: {cause}.</source>
      <translation>JSON 解析失败：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/syntax.py" />
      <source>This YAML does not parse: {cause}.</source>
      <translation>YAML 解析失败：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/syntax.py" />
      <source>The front matter does not parse, so it is ignored: {cause}.</source>
      <translation>头部元数据解析失败，已忽略：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/core/checks/syntax.py" />
      <source>no anchor is named {name}</source>
      <translation>没有名为 {name} 的锚点</translation>
    </message>
    <message>
      <location filename="../../app/core/content.py" />
      <source>{path} has more than {limit} megapixels.</source>
      <translation>{path} 超过 {limit} 百万像素。</translation>
    </message>
    <message>
      <location filename="../../app/core/content.py" />
      <source>{path} is UTF-16 text. Save it as UTF-8.</source>
      <translation>{path} 是 UTF-16 文本，请另存为 UTF-8。</translation>
    </message>
    <message>
      <location filename="../../app/core/content.py" />
      <source>{path} is not UTF-8 text: it holds a NUL byte.</source>
      <translation>{path} 不是 UTF-8 文本：其中含有 NUL 字节。</translation>
    </message>
    <message>
      <location filename="../../app/core/content.py" />
      <source>{path} is not UTF-8 text (line {line}). It is binary, or in another encoding such as GBK.</source>
      <translation>{path} 不是 UTF-8 文本（第 {line} 行），可能是二进制文件，或使用了 GBK 等其他编码。</translation>
    </message>
    <message>
      <location filename="../../app/core/content.py" />
      <source>{path} is not a PNG, JPEG, GIF, WebP, BMP or SVG image.</source>
      <translation>{path} 不是 PNG、JPEG、GIF、WebP、BMP 或 SVG 图片。</translation>
    </message>
    <message>
      <location filename="../../app/core/dates.py" />
      <source>“{text}” is not a date. Write it like 2026-03-31.</source>
      <translation>“{text}”不是日期，请写成 2026-03-31 的形式。</translation>
    </message>
    <message>
      <location filename="../../app/core/dates.py" />
      <source>“{text}” could mean any of {dates}. Write the one that you mean in that form.</source>
      <translation>“{text}”可能指 {dates}，请按这种形式写明是哪一天。</translation>
    </message>
    <message>
      <location filename="../../app/core/limits.py" />
      <source>The pack would have {files} files; the limit is {limit}.</source>
      <translation>知识库将有 {files} 个文件，上限为 {limit} 个。</translation>
    </message>
    <message>
      <location filename="../../app/core/limits.py" />
      <source>The pack would hold {size:,} bytes, {excess:bytes} over its limit of {limit:bytes} ({limit:,} bytes).</source>
      <translation>知识库将达到 {size:,} 字节，比上限 {limit:bytes}（{limit:,} 字节）多出 {excess:bytes}。</translation>
    </message>
    <message>
      <location filename="../../app/core/limits.py" />
      <source>The pack would hold {size:bytes} of images; the limit is {limit:bytes}.</source>
      <translation>知识库的图片将达到 {size:bytes}，上限为 {limit:bytes}。</translation>
    </message>
    <message>
      <location filename="../../app/core/limits.py" />
      <source>{path} is {size:,} bytes, {excess:bytes} over the limit of {limit:bytes} ({limit:,} bytes) for one file.</source>
      <translation>{path} 有 {size:,} 字节，比单个文件的上限 {limit:bytes}（{limit:,} 字节）多出 {excess:bytes}。</translation>
    </message>
    <message>
      <location filename="../../app/core/messages.py" />
      <source>{listed} and {more:,} more</source>
      <translation>{listed} 及其他 {more:,} 项</translation>
    </message>
    <message>
      <location filename="../../app/core/messages.py" />
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <location filename="../../app/core/notices.py" />
      <source>@{target} points to no file of this pack.</source>
      <translation>引用未解析：此知识库中没有 @{target}。</translation>
    </message>
    <message>
      <location filename="../../app/core/notices.py" />
      <source>Agents do not take {path} for the catalogue. Rename it to DUTY.md.</source>
      <translation>智能体不会把 {path} 当作知识库的目录，请重命名为 DUTY.md。</translation>
    </message>
    <message>
      <location filename="../../app/core/notices.py" />
      <source>Line {line}: {warning} The file stays on this computer until you remove it or mark it as harmless.</source>
      <translation>第 {line} 行：{warning}在你将其移除或标记为无害之前，此文件只保留在本机。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>Windows forbids the name {path}, so it cannot be saved as a file there.</source>
      <translation>Windows 不允许使用名称 {path}，无法在该系统上保存为文件。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>{path} and {other} differ only in letter case, so they cannot coexist.</source>
      <translation>{path} 与 {other} 仅大小写不同，不能同时存在。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>The name “{path}” holds a likely secret, which servers and agents would see. Choose another.</source>
      <translation>名称“{path}”含有疑似敏感信息，服务器和智能体都会看到。请换一个名称。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>The name is not valid Unicode.</source>
      <translation>名称不是有效的 Unicode。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>It holds a control character.</source>
      <translation>其中含有控制字符。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>Separate folders with / and not with a backslash.</source>
      <translation>请用 / 而不是反斜杠分隔文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>It must not start with /.</source>
      <translation>不能以 / 开头。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>A file or folder name is empty.</source>
      <translation>文件名或文件夹名为空。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>A name must not start with a dot.</source>
      <translation>名称不能以点开头。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>A name is longer than {limit} bytes.</source>
      <translation>有名称超过 {limit} 字节。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>It is longer than {limit:,} bytes.</source>
      <translation>长度超过 {limit:,} 字节。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>“{path}” is not a valid path. {fault}</source>
      <translation>“{path}”不是有效的路径。{fault}</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>{path} cannot be a file: {other} is a folder.</source>
      <translation>{path} 不能作为文件：{other} 是文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>{path} already exists.</source>
      <translation>{path} 已存在。</translation>
    </message>
    <message>
      <location filename="../../app/core/paths.py" />
      <source>{path} cannot be a folder: {other} is a file.</source>
      <translation>{path} 不能作为文件夹：{other} 是文件。</translation>
    </message>
    <message>
      <location filename="../../app/core/rendering/pictures.py" />
      <source>The image cannot be read: {cause}</source>
      <translation>无法读取图片：{cause}</translation>
    </message>
    <message>
      <location filename="../../app/core/rendering/pictures.py" />
      <source>A diagram may have at most {limit:,} characters.</source>
      <translation>图表最多 {limit:,} 个字符。</translation>
    </message>
    <message>
      <location filename="../../app/core/rendering/pictures.py" />
      <source>The diagram cannot be drawn: {cause}</source>
      <translation>无法绘制图表：{cause}</translation>
    </message>
    <message>
      <location filename="../../app/core/rendering/renderer.py" />
      <source>Note</source>
      <translation>说明</translation>
    </message>
    <message>
      <location filename="../../app/core/rendering/renderer.py" />
      <source>Tip</source>
      <translation>提示</translation>
    </message>
    <message>
      <location filename="../../app/core/rendering/renderer.py" />
      <source>Important</source>
      <translation>重要</translation>
    </message>
    <message>
      <location filename="../../app/core/rendering/renderer.py" />
      <source>Warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <location filename="../../app/core/rendering/renderer.py" />
      <source>Caution</source>
      <translation>注意</translation>
    </message>
    <message>
      <location filename="../../app/core/rights.py" />
      <source>Only members of {team} can open or change its pack.</source>
      <translation>只有“{team}”的成员才能打开或修改其知识库。</translation>
    </message>
    <message>
      <location filename="../../app/core/rights.py" />
      <source>Only an owner or admin can manage people and teams.</source>
      <translation>只有所有者或管理员才能管理人员和团队。</translation>
    </message>
    <message>
      <location filename="../../app/core/rights.py" />
      <source>Join {team} to open or change its pack.</source>
      <translation>加入“{team}”后才能打开或修改其知识库。</translation>
    </message>
    <message>
      <location filename="../../app/core/rights.py" />
      <source>Only an owner or admin can change the shared pack.</source>
      <translation>只有所有者或管理员才能修改共享知识库。</translation>
    </message>
    <message>
      <location filename="../../app/core/rights.py" />
      <source>Only an owner or admin can make a pack the shared one.</source>
      <translation>只有所有者或管理员才能将知识库设为共享。</translation>
    </message>
    <message>
      <location filename="../../app/core/rights.py" />
      <source>You can move a pack only to a team that you are in.</source>
      <translation>只能将知识库移到你所在的团队。</translation>
    </message>
    <message>
      <location filename="../../app/core/scopes.py" />
      <source>{scope} already has a pack.</source>
      <translation>“{scope}”已有知识库。</translation>
    </message>
    <message>
      <location filename="../../app/core/scopes.py" />
      <source>Shared</source>
      <translation>共享</translation>
    </message>
    <message>
      <location filename="../../app/core/scopes.py" />
      <source>A name needs 1 to {limit} printable characters.</source>
      <translation>名称须为 1 到 {limit} 个可打印字符。</translation>
    </message>
    <message>
      <location filename="../../app/core/secrets/patterns.py" />
      <source>This looks like a private key.</source>
      <translation>疑似私钥。</translation>
    </message>
    <message>
      <location filename="../../app/core/secrets/patterns.py" />
      <source>This looks like an access token or API key.</source>
      <translation>疑似访问令牌或 API 密钥。</translation>
    </message>
    <message>
      <location filename="../../app/core/secrets/patterns.py" />
      <source>This looks like a password in a URL.</source>
      <translation>URL 中疑似含有密码。</translation>
    </message>
    <message>
      <location filename="../../app/core/secrets/patterns.py" />
      <source>This looks like a password.</source>
      <translation>疑似密码。</translation>
    </message>
    <message>
      <location filename="../../app/core/staging.py" />
      <source>{path} was deleted or renamed in the meantime.</source>
      <translation>{path} 在此期间已被删除或重命名。</translation>
    </message>
    <message>
      <location filename="../../app/core/staging.py" />
      <source>{path} already exists, at version {version}.</source>
      <translation>{path} 已存在，当前为版本 {version}。</translation>
    </message>
    <message>
      <location filename="../../app/core/staging.py" />
      <source>{path} was changed in the meantime, by {author}, and is now at version {version}.</source>
      <translation>{path} 在此期间已被 {author} 修改，当前为版本 {version}。</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Replace with</source>
      <translation>替换为</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Match case</source>
      <translation>区分大小写</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Whole words</source>
      <translation>全字匹配</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Previous match</source>
      <translation>上一个匹配项</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Next match</source>
      <translation>下一个匹配项</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Replace all</source>
      <translation>全部替换</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>Replaced {count:,}</source>
      <translation>已替换 {count:,} 处</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>{number:,} of {total:,}</source>
      <translation>{number:,} / {total:,}</translation>
    </message>
    <message>
      <location filename="../../app/editor/find_bar.py" />
      <source>{total:# match|# matches}</source>
      <translation>{total:,} 处匹配</translation>
    </message>
    <message>
      <location filename="../../app/editor/links.py" />
      <source>{path} is not in this pack.</source>
      <translation>{path} 不在此知识库中。</translation>
    </message>
    <message>
      <location filename="../../app/editor/menus.py" />
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <location filename="../../app/editor/menus.py" />
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <location filename="../../app/editor/menus.py" />
      <source>Cut</source>
      <translation>剪切</translation>
    </message>
    <message>
      <location filename="../../app/editor/menus.py" />
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <location filename="../../app/editor/menus.py" />
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <location filename="../../app/editor/menus.py" />
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <location filename="../../app/editor/menus.py" />
      <source>Open link</source>
      <translation>打开链接</translation>
    </message>
    <message>
      <location filename="../../app/editor/menus.py" />
      <source>Copy address</source>
      <translation>复制地址</translation>
    </message>
    <message>
      <location filename="../../app/editor/outline.py" />
      <source>Outline</source>
      <translation>大纲</translation>
    </message>
    <message>
      <location filename="../../app/editor/outline.py" />
      <source>This file has no headings.</source>
      <translation>此文件没有标题。</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>{key}click to open</source>
      <translation>{key}单击打开</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Replace…</source>
      <translation>替换…</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Insert reference</source>
      <translation>插入引用</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Quick fix</source>
      <translation>快速修复</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Find…</source>
      <translation>查找…</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Find next</source>
      <translation>查找下一个</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Find previous</source>
      <translation>查找上一个</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Go to line…</source>
      <translation>转到行…</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Follow link at cursor</source>
      <translation>打开光标处的链接</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Right-click to fix</source>
      <translation>右键单击可修复</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Enter a number from 1 to {last:,}.</source>
      <translation>请输入 1 到 {last:,} 之间的数字。</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Go to line</source>
      <translation>转到行</translation>
    </message>
    <message>
      <location filename="../../app/editor/pane.py" />
      <source>Go</source>
      <translation>转到</translation>
    </message>
    <message>
      <location filename="../../app/editor/preview/flow.py" />
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <location filename="../../app/editor/preview/widget.py" />
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <location filename="../../app/editor/source/completion.py" />
      <source>Suggestions</source>
      <translation>建议</translation>
    </message>
    <message>
      <location filename="../../app/editor/source/fixes.py" />
      <source>Change to {path}</source>
      <translation>改为 {path}</translation>
    </message>
    <message>
      <location filename="../../app/editor/source/widget.py" />
      <source>Source</source>
      <translation>源码</translation>
    </message>
    <message>
      <location filename="../../app/editor/source/widget.py" />
      <source>Tab indents. Press Escape and then Tab to leave the editor.</source>
      <translation>Tab 键用于缩进。先按 Esc 再按 Tab 可离开编辑器。</translation>
    </message>
    <message>
      <location filename="../../app/importing/archive.py" />
      <source>{archive} was refused: it lists more than {limit:,} files.</source>
      <translation>已拒绝 {archive}：其中的文件超过 {limit:,} 个。</translation>
    </message>
    <message>
      <location filename="../../app/importing/archive.py" />
      <source>{archive} was refused: it unpacks to {size:bytes}, and the limit is {limit:bytes}.</source>
      <translation>已拒绝 {archive}：解压后有 {size:bytes}，上限为 {limit:bytes}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/archive.py" />
      <source>{path} needs a password. Unpack the archive and upload the folder.</source>
      <translation>{path} 需要密码。请先解压，再上传文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/importing/archive.py" />
      <source>The archive does not spell this name in UTF-8. Unpack it and upload the folder.</source>
      <translation>压缩包中的此名称不是 UTF-8 编码。请先解压，再上传文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/importing/archive.py" />
      <source>{path} has an unusual compression. Unpack the archive and upload the folder.</source>
      <translation>{path} 使用了不常见的压缩方式。请先解压，再上传文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/importing/archive.py" />
      <source>{archive} was refused: the path {path} in it leads outside the archive.</source>
      <translation>已拒绝 {archive}：其中的路径 {path} 指向压缩包之外。</translation>
    </message>
    <message>
      <location filename="../../app/importing/archive.py" />
      <source>{archive} is damaged, or is no zip archive.</source>
      <translation>{archive} 已损坏，或不是 zip 压缩包。</translation>
    </message>
    <message>
      <location filename="../../app/importing/archive.py" />
      <source>{path} is a link inside an archive.</source>
      <translation>{path} 是压缩包内的链接。</translation>
    </message>
    <message>
      <location filename="../../app/importing/checkout.py" />
      <source>{folder} holds more than {files:,} files or {size:bytes}. Name the folder that is the pack.</source>
      <translation>{folder} 超过 {files:,} 个文件或 {size:bytes}。请指定知识库本身所在的文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>{host} answered with error {status}. ({cause})</source>
      <translation>{host} 返回错误 {status}。（{cause}）</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>{host} does not know that address or model. ({cause})</source>
      <translation>{host} 上没有该地址或模型。（{cause}）</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>{host} is busy, or its quota is used up. Try later. ({cause})</source>
      <translation>{host} 繁忙或配额已用完，请稍后再试。（{cause}）</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>The text did not fit. Lower the context size in the settings. ({cause})</source>
      <translation>文本过长，请在设置中调低上下文长度。（{cause}）</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>The reply was cut off at the model’s limit. A lower context size makes shorter parts.</source>
      <translation>回复达到模型上限，已被截断。调低上下文长度可使每段更短。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>The reply was cut off: the connection ended before it did.</source>
      <translation>连接提前断开，回复已被截断。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>{host} wants another key. Check it in the settings. ({cause})</source>
      <translation>{host} 不接受此密钥，请在设置中检查。（{cause}）</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>The reply was cut off by the service’s content filter.</source>
      <translation>回复被服务的内容过滤截断。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>{host} stopped answering.</source>
      <translation>{host} 停止了响应。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>{url} cannot be reached: {cause}</source>
      <translation>无法连接 {url}：{cause}</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>{url} does not answer like an OpenAI-compatible server.</source>
      <translation>{url} 的响应与 OpenAI 兼容服务器不符。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>The model failed: {cause}</source>
      <translation>模型出错：{cause}</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/client.py" />
      <source>The model kept writing far past the length of the source.</source>
      <translation>模型的输出远超原文长度，仍未结束。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/conversation.py" />
      <source>The model’s reply was empty.</source>
      <translation>模型的回复为空。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/endpoint.py" />
      <source>The document’s text will leave this computer for {url}.</source>
      <translation>文档内容将离开本机，发送到 {url}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/endpoint.py" />
      <source>The document’s text will be sent to {url}, on this computer.</source>
      <translation>文档内容将发送到本机的 {url}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/endpoint.py" />
      <source>The document’s text will leave this computer, unencrypted, for {url}.</source>
      <translation>文档内容将离开本机，以未加密的方式发送到 {url}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/endpoint.py" />
      <source>Plain HTTP would show the key to anyone on the way to {host}.</source>
      <translation>使用明文 HTTP，密钥在发往 {host} 的途中可能被他人看到。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/endpoint.py" />
      <source>Give the address alone, such as http://localhost:11434/v1.</source>
      <translation>请只填写地址，例如 http://localhost:11434/v1。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/endpoint.py" />
      <source>Give the address before the key.</source>
      <translation>请先填写地址，再填写密钥。</translation>
    </message>
    <message>
      <location filename="../../app/importing/distilling/endpoint.py" />
      <source>That is not a key. Copy it again, with nothing around it.</source>
      <translation>这不是密钥。请重新复制，前后不要带其他内容。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/collector.py" />
      <source>A table in it has more than {limit:,} cells.</source>
      <translation>其中有表格超过 {limit:,} 个单元格。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/collector.py" />
      <source>The pictures are more than a pack holds.</source>
      <translation>图片总量超过知识库的容量。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/convert.py" />
      <source>{name} cannot be converted. {cause}</source>
      <translation>无法转换 {name}。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/convert.py" />
      <source>It is larger than {limit:bytes}.</source>
      <translation>文件超过 {limit:bytes}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/convert.py" />
      <source>The file is empty.</source>
      <translation>文件是空的。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/convert.py" />
      <source>It could not be read: {cause}.</source>
      <translation>无法读取：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/formats.py" />
      <source>It is in an old Office format. Open it and save it in the newer one: .docx, .xlsx or .pptx.</source>
      <translation>这是旧版 Office 格式。请打开后另存为新格式：.docx、.xlsx 或 .pptx。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/formats.py" />
      <source>It is encrypted. Open it with its password, and save a copy that has none.</source>
      <translation>文件已加密。请用密码打开，再另存一份不带密码的副本。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/formats.py" />
      <source>It is corrupt, or not really a .{kind} file. If it still opens elsewhere, save a new copy.</source>
      <translation>文件已损坏，或并非 .{kind} 文件。如果其他程序还能打开，请另存一份。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/formats.py" />
      <source>Only these kinds of file can be converted: {kinds}.</source>
      <translation>只能转换这些类型的文件：{kinds}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/html.py" />
      <source>It is not valid {encoding} text. Save it again as UTF-8.</source>
      <translation>不是有效的 {encoding} 文本，请另存为 UTF-8。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Pages that could not be read</source>
      <translation>无法读取的页</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Scanned pages, read by text recognition, so check their commands and numbers</source>
      <translation>扫描页，经文字识别读取，请核对其中的命令和数字</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Lines of code that reach the margin, and may have been broken there</source>
      <translation>到达页边的代码行，可能在该处被折断</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Embedded files and frames, left out</source>
      <translation>嵌入的文件和框架，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Videos and sounds, left out</source>
      <translation>视频和音频，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Drawn shapes, left out</source>
      <translation>绘制的形状，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Lines and arrows between shapes, left out</source>
      <translation>形状之间的连线和箭头，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Pictures that are damaged or in a format such as EMF, left out</source>
      <translation>已损坏或 EMF 等格式的图片，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Pictures too large for a pack, left out</source>
      <translation>超出知识库大小限制的图片，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Pictures that were not found with the document, left out</source>
      <translation>未随文档找到的图片，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Pictures inside cells, left out</source>
      <translation>单元格内的图片，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Pictures on the web, linked and not downloaded</source>
      <translation>网络图片，只保留链接，未下载</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Charts, kept as tables of their values</source>
      <translation>图表，已转为数据表格</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>SmartArt diagrams, kept as lists of their text</source>
      <translation>SmartArt 图形，已转为文字列表</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Equations, which lost their layout</source>
      <translation>数学公式，排版已丢失</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Formulas with no saved result, kept as formulas</source>
      <translation>未保存计算结果的公式，按公式保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Characters of a symbol font, left out</source>
      <translation>符号字体的字符，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Comments, left out</source>
      <translation>批注，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Tracked deletions, left out</source>
      <translation>修订中删除的内容，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Hidden text, left out</source>
      <translation>隐藏文字，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Hidden sheets or slides, kept and no longer hidden</source>
      <translation>隐藏的工作表或幻灯片，已保留且不再隐藏</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Headers, footers and page numbers, left out</source>
      <translation>页眉、页脚和页码，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Lines of a table of contents, left out</source>
      <translation>文档的目录行，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Navigation menus, left out</source>
      <translation>导航菜单，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>Buttons and form fields, left out</source>
      <translation>按钮和表单项，未保留</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>{what} ({count:,}): {examples}</source>
      <translation>{what}（{count:,}）：{examples}</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/losses.py" />
      <source>{what} ({count:,})</source>
      <translation>{what}（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/office/package.py" />
      <source>It is another kind of Office file than its name says.</source>
      <translation>实际的 Office 文件类型与扩展名不符。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/office/package.py" />
      <source>A part of it unpacks to more than {limit} MB.</source>
      <translation>其中一部分解压后超过 {limit} MB。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/pdf/reader.py" />
      <source>It has more than {limit} scanned pages.</source>
      <translation>扫描页超过 {limit} 页。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/pdf/reader.py" />
      <source>It has more than {limit:,} pages.</source>
      <translation>文档超过 {limit:,} 页。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/saving.py" />
      <source>The page is Markdown, so its name must end in .md.</source>
      <translation>页面是 Markdown，名称须以 .md 结尾。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/worker.py" />
      <source>It makes {size:bytes} of Markdown; the limit is {limit:bytes}. Convert a part of it.</source>
      <translation>转换出的 Markdown 有 {size:bytes}，上限为 {limit:bytes}。请只转换其中一部分。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/worker.py" />
      <source>It holds no text and no picture that can be kept.</source>
      <translation>其中没有可保留的文字或图片。</translation>
    </message>
    <message>
      <location filename="../../app/importing/documents/worker.py" />
      <source>Its elements are nested too deeply.</source>
      <translation>其中的元素嵌套过深。</translation>
    </message>
    <message>
      <location filename="../../app/importing/export.py" />
      <source>Windows forbids the name {path}, so it was written as {name}.</source>
      <translation>Windows 不允许使用名称 {path}，已改存为 {name}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/export.py" />
      <source>Exported {files:# file|# files} and {images:# image|# images} to {target}.</source>
      <translation>已将 {files:,} 个文件和 {images:,} 张图片导出到 {target}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/export.py" />
      <source>{folder} has other content in {paths}.</source>
      <translation>{folder} 中的 {paths} 已有不同的内容。</translation>
    </message>
    <message>
      <location filename="../../app/importing/export.py" />
      <source>{path} is in the way: it is a folder.</source>
      <translation>无法写入 {path}：该位置是文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/importing/export.py" />
      <source>The images could not be checked for secrets. {cause}</source>
      <translation>无法检查图片中是否有敏感信息。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/importing/export.py" />
      <source>There is a likely secret in {paths}.</source>
      <translation>{paths} 中有疑似敏感信息。</translation>
    </message>
    <message>
      <location filename="../../app/importing/export.py" />
      <source>{path} is in the way: it is a file or a link.</source>
      <translation>无法写入 {path}：该位置是文件或链接。</translation>
    </message>
    <message>
      <location filename="../../app/importing/planner.py" />
      <source>It was left out by choice.</source>
      <translation>已按你的选择排除。</translation>
    </message>
    <message>
      <location filename="../../app/importing/planner.py" />
      <source>An image is kept only if a page in the pack embeds it, and none does.</source>
      <translation>只保留被知识库页面嵌入的图片，而没有页面嵌入此图片。</translation>
    </message>
    <message>
      <location filename="../../app/importing/planner.py" />
      <source>{author} edited it after it was imported, so it is left alone.</source>
      <translation>{author} 在导入后编辑过此文件，因此未覆盖。</translation>
    </message>
    <message>
      <location filename="../../app/importing/planner.py" />
      <source>Another file of this upload lands at {path}.</source>
      <translation>本次上传的另一个文件也会放到 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/purge.py" />
      <source>The search index may still hold it; index.db can safely be deleted. {cause}</source>
      <translation>搜索索引中可能仍有残留，可放心删除 index.db。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/importing/reader.py" />
      <source>Agents cannot use .{extension} files. Convert it to Markdown.</source>
      <translation>智能体无法使用 .{extension} 文件，请转换为 Markdown。</translation>
    </message>
    <message>
      <location filename="../../app/importing/reader.py" />
      <source>{path} cannot be split: {other} exists already.</source>
      <translation>无法拆分 {path}：{other} 已存在。</translation>
    </message>
    <message>
      <location filename="../../app/importing/reader.py" />
      <source>{path} is not {encoding} text.</source>
      <translation>{path} 不是 {encoding} 文本。</translation>
    </message>
    <message>
      <location filename="../../app/importing/remedies.py" />
      <source>Converted to Markdown.</source>
      <translation>已转换为 Markdown。</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Needs converting</source>
      <translation>需要转换</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Not UTF-8 text</source>
      <translation>不是 UTF-8 文本</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Too large</source>
      <translation>文件过大</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Name not allowed</source>
      <translation>名称不合规</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Could not be read</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Edited here since</source>
      <translation>导入后被编辑过</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Old Office format</source>
      <translation>旧版 Office 格式</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Symbolic link</source>
      <translation>符号链接</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>No room in the pack</source>
      <translation>知识库空间不足</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Pack has too many files</source>
      <translation>知识库文件数已满</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Added</source>
      <translation>新增</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Changed</source>
      <translation>已变更</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Attached image</source>
      <translation>图片附件</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Identical</source>
      <translation>内容相同</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>{total:# file|# files}: {parts}.</source>
      <translation>共 {total:,} 个文件：{parts}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>Rewritten so that they still resolve: {mentions:# reference or link|# references and links} in {files:# file|# files}.</source>
      <translation>已改写 {files:,} 个文件中的 {mentions:,} 处引用和链接，使其仍可解析。</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>{count:,} added</source>
      <translation>新增 {count:,} 个</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>{count:,} changed</source>
      <translation>变更 {count:,} 个</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>{count:,} identical</source>
      <translation>相同 {count:,} 个</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>{count:# image|# images} attached</source>
      <translation>图片附件 {count:,} 张</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>{count:,} skipped</source>
      <translation>跳过 {count:,} 个</translation>
    </message>
    <message>
      <location filename="../../app/importing/report.py" />
      <source>There are no files to upload.</source>
      <translation>没有可上传的文件。</translation>
    </message>
    <message>
      <location filename="../../app/importing/sources.py" />
      <source>There is no file or folder {path}.</source>
      <translation>文件或文件夹 {path} 不存在。</translation>
    </message>
    <message>
      <location filename="../../app/importing/sources.py" />
      <source>{folder} holds more than {limit:,} files. Choose a folder inside it.</source>
      <translation>{folder} 中的文件超过 {limit:,} 个，请选择其中的子文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/importing/splitting.py" />
      <source>{path} cannot be split: from line {line} it runs for {size:bytes} without a heading.</source>
      <translation>无法拆分 {path}：从第 {line} 行起连续 {size:bytes} 没有标题。</translation>
    </message>
    <message>
      <location filename="../../app/importing/upload.py" />
      <source>The source has no {path}.</source>
      <translation>来源中没有 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/upload.py" />
      <source>This upload has nothing to undo.</source>
      <translation>本次上传没有可撤销的内容。</translation>
    </message>
    <message>
      <location filename="../../app/importing/upload.py" />
      <source>{name} is no longer in the source.</source>
      <translation>来源中已没有 {name}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/walk.py" />
      <source>{path} could not be read: {cause}.</source>
      <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/walk.py" />
      <source>{path} could not be written: {cause}.</source>
      <translation>无法写入 {path}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/importing/walk.py" />
      <source>{path} is a link to a folder, which is never followed.</source>
      <translation>{path} 是指向文件夹的链接，不会跟随。</translation>
    </message>
    <message>
      <location filename="../../app/importing/walk.py" />
      <source>{path} is a link to somewhere outside the chosen folder.</source>
      <translation>{path} 是指向所选文件夹之外的链接。</translation>
    </message>
    <message>
      <location filename="../../app/importing/walk.py" />
      <source>{path} is a pipe, socket or device, not a regular file.</source>
      <translation>{path} 是管道、套接字或设备，不是普通文件。</translation>
    </message>
    <message>
      <location filename="../../app/importing/walk.py" />
      <source>{path} is a link to nothing.</source>
      <translation>链接 {path} 的目标不存在。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/citations.py" />
      <source>{page}, version {version}</source>
      <translation>{page}，版本 {version}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/citations.py" />
      <source>Written by {author} on {time}.</source>
      <translation>由 {author} 写于 {time}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/citations.py" />
      <source>Version {version}</source>
      <translation>版本 {version}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/citations.py" />
      <source>This page has since been deleted.</source>
      <translation>此页面后来已被删除。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/citations.py" />
      <source>Open the current page</source>
      <translation>打开当前页面</translation>
    </message>
    <message>
      <location filename="../../app/inspector/citations.py" />
      <source>This page has changed since, and is now at version {version}.</source>
      <translation>此页面后来有修改，当前为版本 {version}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Go to a file, or paste a citation</source>
      <translation>转到文件，或粘贴出处</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Packs</source>
      <translation>知识库</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>New file…</source>
      <translation>新建文件…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Upload files…</source>
      <translation>上传文件…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Upload folder…</source>
      <translation>上传文件夹…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Upload reports…</source>
      <translation>查看上传报告…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Copy reference</source>
      <translation>复制引用</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Undo last change to files</source>
      <translation>撤销上一次文件变更</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>File history…</source>
      <translation>文件历史…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Pack history and deleted files…</source>
      <translation>知识库历史与已删除的文件…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Find in pack</source>
      <translation>在知识库中查找</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Go to file…</source>
      <translation>转到文件…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Forward</source>
      <translation>前进</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Map</source>
      <translation>引用图</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Copy citation</source>
      <translation>复制出处</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>&amp;Pack</source>
      <translation>知识库(&amp;P)</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>&amp;Go</source>
      <translation>转到(&amp;G)</translation>
    </message>
    <message>
      <location filename="../../app/inspector/commands.py" />
      <source>Copied the citation of {path}, line {line}.</source>
      <translation>已复制 {path} 第 {line} 行的出处。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/compare_dialog.py" />
      <source>Red lines are only in the saved file. Green lines are only in your text.</source>
      <translation>红色行只在已保存的文件中，绿色行只在你的文本中。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/compare_dialog.py" />
      <source>What saving {path} would change</source>
      <translation>保存 {path} 将带来的变更</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Conversation</source>
      <translation>对话</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Instruction</source>
      <translation>指令</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Anything to stress? (optional)</source>
      <translation>有什么要强调的？（可选）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Distilling</source>
      <translation>提炼中</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Distil</source>
      <translation>提炼</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Use the unfinished reply</source>
      <translation>使用未完成的回复</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Distil with a model</source>
      <translation>用模型提炼</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>A language model of your choice can condense this document into a runbook. None is set up.</source>
      <translation>可以用你选择的语言模型把此文档提炼成运行手册。目前尚未配置模型。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>The model writes a new draft, and you can then ask for changes. Commands and numbers that are not in the document get marked.</source>
      <translation>模型会写出新草稿，之后你可以要求修改。文档中没有的命令和数字会被标出。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Language model</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>A new draft is in the editor. Undo there brings back the one before.</source>
      <translation>新草稿已放入编辑器，在编辑器中撤销可回到上一稿。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>{cause} The draft is as it was.</source>
      <translation>{cause}草稿未变。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>The unfinished reply is in the editor. Its end is missing.</source>
      <translation>未完成的回复已放入编辑器，缺少结尾。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Set up a model…</source>
      <translation>配置模型…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Model…</source>
      <translation>模型…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>{where} Likely secrets are masked first.</source>
      <translation>{where}发送前会先遮盖疑似敏感信息。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Send</source>
      <translation>发送</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Ask for a change</source>
      <translation>提出修改要求</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Condense this into a runbook.</source>
      <translation>请将此文档提炼成运行手册。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Writing part {part} of {parts}…</source>
      <translation>正在撰写第 {part} 部分，共 {parts} 部分…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Stopped. The draft is as it was.</source>
      <translation>已停止，草稿未变。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Writing…</source>
      <translation>正在撰写…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/conversation.py" />
      <source>Waiting for the model…</source>
      <translation>正在等待模型…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/draft.py" />
      <source>Save as</source>
      <translation>另存为</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/draft.py" />
      <source>Add a line to DUTY.md</source>
      <translation>在 DUTY.md 中添加一行</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/draft.py" />
      <source>Dropped or changed</source>
      <translation>丢弃或改动的内容</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/draft.py" />
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/draft.py" />
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/draft.py" />
      <source>{count:# picture|# pictures}</source>
      <translation>{count:,} 张图片</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/draft.py" />
      <source>{size:bytes} of {limit:bytes}</source>
      <translation>{size:bytes} / {limit:bytes}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/draft.py" />
      <source>Nothing but fonts, colours and layout.</source>
      <translation>只有字体、颜色和排版。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/marks.py" />
      <source>Not in the document</source>
      <translation>文档中没有</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/marks.py" />
      <source>Not in the document: check these ({count:,})</source>
      <translation>文档中没有，请核对（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/marks.py" />
      <source>Every command and number was found in the document</source>
      <translation>所有命令和数字都能在文档中找到</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/marks.py" />
      <source>Line {line}: {text}</source>
      <translation>第 {line} 行：{text}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Handed to your agent. Ask it to distil the waiting documents; its runbook comes to the inbox.</source>
      <translation>已交给你的智能体。请让它提炼待处理的文档，写好的运行手册会进入收件箱。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Agents cannot use PDF, Office or HTML files, so they are turned into Markdown on this computer. Nothing is added to the pack until you save it.</source>
      <translation>智能体无法使用 PDF、Office 或 HTML 文件，因此会在本机将其转换为 Markdown。保存之前不会向知识库添加任何内容。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Waiting</source>
      <translation>等待中</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Turn documents into pages</source>
      <translation>将文档转换为页面</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Next document</source>
      <translation>下一个文档</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Hand to my agent</source>
      <translation>交给我的智能体</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Save to pack</source>
      <translation>保存到知识库</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Converting {name}…</source>
      <translation>正在转换 {name}…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>The draft is too large for one file. Shorten or distil it, or split it at its headings.</source>
      <translation>草稿超出单个文件的大小上限。请缩短、提炼，或按标题拆分。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Discard the draft?</source>
      <translation>放弃草稿？</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>You have edited or distilled a draft that is not saved.</source>
      <translation>有编辑或提炼过的草稿尚未保存。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Recognising the text of scanned page {page} of {pages}.</source>
      <translation>正在识别第 {page} 个扫描页的文字，共 {pages} 页。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>{page} of {pages} pages read.</source>
      <translation>已读取 {page} 页，共 {pages} 页。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Saved {path}. {warnings}</source>
      <translation>已保存 {path}。{warnings}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Saved {path}.</source>
      <translation>已保存 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Replace it</source>
      <translation>替换原文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Saved</source>
      <translation>已保存</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Handed over</source>
      <translation>已转交</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Ready</source>
      <translation>就绪</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Converting</source>
      <translation>转换中</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>{name} is now {path}.</source>
      <translation>{name} 已保存为 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Not converted</source>
      <translation>未转换</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/review.py" />
      <source>Save it in parts</source>
      <translation>拆分后保存</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>No more than the server is set to. Longer documents are sent in parts.</source>
      <translation>不要超过服务器的设定值。更长的文档会分段发送。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>A language model can condense a converted document into a runbook. Any OpenAI-compatible server will do, such as Ollama or llama.cpp. Leave the address empty to use none.</source>
      <translation>语言模型可以把转换后的文档提炼成运行手册。任何 OpenAI 兼容服务器均可，如 Ollama 或 llama.cpp。地址留空则不使用模型。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Address</source>
      <translation>地址</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>API key</source>
      <translation>API 密钥</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Context size</source>
      <translation>上下文长度</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Remove key</source>
      <translation>移除密钥</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Asking {host}…</source>
      <translation>正在请求 {host}…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Connected. The server has {count:# model|# models}.</source>
      <translation>已连接，服务器上有 {count:,} 个模型。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>{count:,} tokens</source>
      <translation>{count:,} token</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Kept in the keyring</source>
      <translation>已存入密钥环</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Only if the server needs one</source>
      <translation>仅在服务器要求时填写</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Give the server’s address first.</source>
      <translation>请先填写服务器地址。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/settings.py" />
      <source>Find models</source>
      <translation>查找模型</translation>
    </message>
    <message>
      <location filename="../../app/inspector/documents/stream.py" />
      <source>The model’s reply</source>
      <translation>模型的回复</translation>
    </message>
    <message>
      <location filename="../../app/inspector/drawer.py" />
      <source>Tools</source>
      <translation>工具</translation>
    </message>
    <message>
      <location filename="../../app/inspector/drawer.py" />
      <source>Problems</source>
      <translation>问题</translation>
    </message>
    <message>
      <location filename="../../app/inspector/drawer.py" />
      <source>{errors:# error|# errors}, {warnings:# warning|# warnings}</source>
      <translation>{errors:,} 个错误，{warnings:,} 个警告</translation>
    </message>
    <message>
      <location filename="../../app/inspector/drawer.py" />
      <source>{count:# problem|# problems}</source>
      <translation>{count:,} 个问题</translation>
    </message>
    <message>
      <location filename="../../app/inspector/drawer.py" />
      <source>No problems</source>
      <translation>没有问题</translation>
    </message>
    <message>
      <location filename="../../app/inspector/drawer.py" />
      <source>Close panel</source>
      <translation>关闭面板</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_area.py" />
      <source>Image</source>
      <translation>图片</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_area.py" />
      <source>Unsaved</source>
      <translation>未保存</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_area.py" />
      <source>Split</source>
      <translation>分栏</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>{path} has just changed. Try again.</source>
      <translation>{path} 刚刚被修改，请重试。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Every @reference and link to it is updated. Change the folder to move it.</source>
      <translation>指向它的所有 @ 引用和链接都会随之更新。修改文件夹部分即可移动。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>{reason} Deleting it leaves those references unresolved.</source>
      <translation>{reason}删除后，这些引用将无法解析。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Renamed to {path}, and updated {count:# file that points|# files that point} to it.</source>
      <translation>已重命名为 {path}，并更新了 {count:,} 个指向它的文件。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Renamed to {path}.</source>
      <translation>已重命名为 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Created {path}.</source>
      <translation>已创建 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Updated {path}.</source>
      <translation>已更新 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Moved {paths} to the trash.</source>
      <translation>已将 {paths} 移到回收站。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Force delete</source>
      <translation>强制删除</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Still referenced</source>
      <translation>仍被引用</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_commands.py" />
      <source>Undone.</source>
      <translation>已撤销。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_tree.py" />
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/file_tree.py" />
      <source>{size:bytes}, by {author} {ago}</source>
      <translation>{size:bytes}，{author}，{ago}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/find_panel.py" />
      <source>Whole word</source>
      <translation>全字匹配</translation>
    </message>
    <message>
      <location filename="../../app/inspector/find_panel.py" />
      <source>Matches</source>
      <translation>匹配项</translation>
    </message>
    <message>
      <location filename="../../app/inspector/find_panel.py" />
      <source>{count:# match|# matches} in {files:# file|# files}</source>
      <translation>{files:,} 个文件中有 {count:,} 处匹配</translation>
    </message>
    <message>
      <location filename="../../app/inspector/find_panel.py" />
      <source>The first {count:,} matches</source>
      <translation>前 {count:,} 处匹配</translation>
    </message>
    <message>
      <location filename="../../app/inspector/find_panel.py" />
      <source>Replaced {count:# match|# matches} in {files:# file|# files}.</source>
      <translation>已替换 {files:,} 个文件中的 {count:,} 处。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/header.py" />
      <source>Disabled</source>
      <translation>已停用</translation>
    </message>
    <message>
      <location filename="../../app/inspector/header.py" />
      <source>Agents get nothing from this pack.</source>
      <translation>智能体无法从此知识库获取任何内容。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/header.py" />
      <source>Read-only</source>
      <translation>只读</translation>
    </message>
    <message>
      <location filename="../../app/inspector/header.py" />
      <source>More for this pack</source>
      <translation>此知识库的更多操作</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/details.py" />
      <source>What to compare</source>
      <translation>比较内容</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/details.py" />
      <source>What this changed</source>
      <translation>本次的变更</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/details.py" />
      <source>What restoring changes</source>
      <translation>恢复后的变更</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/details.py" />
      <source>Renamed {old} to {new}</source>
      <translation>已将 {old} 重命名为 {new}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>Filter</source>
      <translation>筛选</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>File, person or note</source>
      <translation>文件、人员或备注</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>Only deleted files</source>
      <translation>只看已删除的文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>No revisions to show</source>
      <translation>没有可显示的修订</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>Each save, import and sync is listed here.</source>
      <translation>每次保存、导入和同步都会列在这里。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>Restore this version</source>
      <translation>恢复此版本</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>History of {path}</source>
      <translation>{path} 的历史</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>History of this pack</source>
      <translation>此知识库的历史</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>Restore this file</source>
      <translation>恢复此文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>Undo this change to {count} files</source>
      <translation>撤销对 {count} 个文件的这次变更</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>Undo this change</source>
      <translation>撤销此变更</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>Restored version {version} of {path}.</source>
      <translation>已恢复 {path} 的版本 {version}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/dialog.py" />
      <source>The change was undone.</source>
      <translation>变更已撤销。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>Version {version} · {who} · {when}</source>
      <translation>版本 {version} · {who} · {when}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>Created {path}</source>
      <translation>创建了 {path}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>Edited {path}</source>
      <translation>编辑了 {path}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>Renamed to {path}</source>
      <translation>重命名为 {path}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>Deleted {path}</source>
      <translation>删除了 {path}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>Restored {path}</source>
      <translation>恢复了 {path}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>{author}, by import</source>
      <translation>{author}（导入）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>{author}, by sync</source>
      <translation>{author}（同步）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>{author}, by an agent</source>
      <translation>{author}（智能体）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/history/revision_list.py" />
      <source>Revisions</source>
      <translation>修订</translation>
    </message>
    <message>
      <location filename="../../app/inspector/inspector.py" />
      <source>This pack is empty</source>
      <translation>此知识库是空的</translation>
    </message>
    <message>
      <location filename="../../app/inspector/inspector.py" />
      <source>Drop a folder of runbooks here, or start with DUTY.md, which an agent reads first.</source>
      <translation>将运行手册文件夹拖到这里，或先写 DUTY.md，智能体最先读的就是它。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/inspector.py" />
      <source>No file is open</source>
      <translation>未打开文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/inspector.py" />
      <source>Choose one on the left.</source>
      <translation>请在左侧选择一个文件。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/inspector.py" />
      <source>This pack was deleted, or you may no longer open it. Copy your text before you leave.</source>
      <translation>此知识库已被删除，或你已无权打开。离开前请先复制你的文本。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/inspector.py" />
      <source>Write DUTY.md</source>
      <translation>编写 DUTY.md</translation>
    </message>
    <message>
      <location filename="../../app/inspector/inspector.py" />
      <source>Upload a folder</source>
      <translation>上传文件夹</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/canvas.py" />
      <source>Referenced by {paths}</source>
      <translation>被 {paths} 引用</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/canvas.py" />
      <source>Line {line} of {path} points to no file of this pack.</source>
      <translation>{path} 第 {line} 行的引用未解析。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/canvas.py" />
      <source>Every conversation starts here.</source>
      <translation>每次对话都从这里开始。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/layout.py" />
      <source>Nothing leads here from DUTY.md</source>
      <translation>从 DUTY.md 无法到达</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/layout.py" />
      <source>Broken references</source>
      <translation>引用未解析</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/layout.py" />
      <source>Broken references: the first {shown} of {count}</source>
      <translation>引用未解析：共 {count} 处，显示前 {shown} 处</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/layout.py" />
      <source>Top folder</source>
      <translation>根文件夹</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/view.py" />
      <source>Add all to DUTY.md</source>
      <translation>全部添加到 DUTY.md</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/view.py" />
      <source>This pack has no DUTY.md</source>
      <translation>此知识库没有 DUTY.md</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/view.py" />
      <source>An agent starts at DUTY.md and follows its references. The map shows how far it gets.</source>
      <translation>智能体从 DUTY.md 出发，沿引用阅读。引用图显示它能到达哪些文件。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/view.py" />
      <source>An agent reaches {reached} of {files:# file|# files}</source>
      <translation>可到达 {reached} / {files:,} 个文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/view.py" />
      <source>{count} broken</source>
      <translation>{count} 处未解析</translation>
    </message>
    <message>
      <location filename="../../app/inspector/map/view.py" />
      <source>{count} unreachable</source>
      <translation>{count} 个无法到达</translation>
    </message>
    <message>
      <location filename="../../app/inspector/new_file_dialog.py" />
      <source>Use / to put it in a folder, as in runbooks/api-5xx.md.</source>
      <translation>用 / 可放入文件夹，例如 runbooks/api-5xx.md。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/new_file_dialog.py" />
      <source>New file</source>
      <translation>新建文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/new_file_dialog.py" />
      <source>Create</source>
      <translation>创建</translation>
    </message>
    <message>
      <location filename="../../app/inspector/new_file_dialog.py" />
      <source>Template</source>
      <translation>模板</translation>
    </message>
    <message>
      <location filename="../../app/inspector/new_file_dialog.py" />
      <source>Empty file</source>
      <translation>空白文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/new_file_dialog.py" />
      <source>Runbook</source>
      <translation>运行手册</translation>
    </message>
    <message>
      <location filename="../../app/inspector/new_file_dialog.py" />
      <source>FAQ</source>
      <translation>常见问题</translation>
    </message>
    <message>
      <location filename="../../app/inspector/new_file_dialog.py" />
      <source>Service list</source>
      <translation>服务清单</translation>
    </message>
    <message>
      <location filename="../../app/inspector/new_file_dialog.py" />
      <source>Cluster config</source>
      <translation>集群配置</translation>
    </message>
    <message>
      <location filename="../../app/inspector/open_file.py" />
      <source>{path} was deleted while you were editing it. Save to bring it back.</source>
      <translation>{path} 在你编辑期间被删除了，保存即可恢复。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/open_file.py" />
      <source>Not saved. {reason} Your text is still here.</source>
      <translation>未保存。{reason}你的文本仍在。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/open_file.py" />
      <source>Save your changes to {path}?</source>
      <translation>保存对 {path} 的修改？</translation>
    </message>
    <message>
      <location filename="../../app/inspector/open_file.py" />
      <source>Agents read only what is saved.</source>
      <translation>智能体只能读到已保存的内容。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/open_file.py" />
      <source>Saved, with {count:# warning|# warnings}: {first}</source>
      <translation>已保存，有 {count:,} 个警告：{first}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/open_file.py" />
      <source>Discard my changes</source>
      <translation>放弃我的修改</translation>
    </message>
    <message>
      <location filename="../../app/inspector/open_file.py" />
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <location filename="../../app/inspector/open_file.py" />
      <source>Recovered text that you had not saved, from {ago}.</source>
      <translation>已找回你未保存的文本（{ago}）。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/open_file.py" />
      <source>Dismiss</source>
      <translation>知道了</translation>
    </message>
    <message>
      <location filename="../../app/inspector/outside_changes.py" />
      <source>{author} changed {path} while you were editing it.</source>
      <translation>{author} 在你编辑期间修改了 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/outside_changes.py" />
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <location filename="../../app/inspector/outside_changes.py" />
      <source>Use theirs</source>
      <translation>采用对方的</translation>
    </message>
    <message>
      <location filename="../../app/inspector/outside_changes.py" />
      <source>Overwrite</source>
      <translation>覆盖</translation>
    </message>
    <message>
      <location filename="../../app/inspector/outside_changes.py" />
      <source>You both changed the same lines. Compare, and copy what you need.</source>
      <translation>你们修改了相同的行。请比较后复制需要的内容。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/outside_changes.py" />
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <location filename="../../app/inspector/outside_changes.py" />
      <source>The editor now holds both changes. Save when they look right.</source>
      <translation>编辑器中已包含双方的修改，确认无误后请保存。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/panel.py" />
      <source>{errors:# error|# errors}, {warnings:# warning|# warnings}; the first {shown} are listed</source>
      <translation>{errors:,} 个错误，{warnings:,} 个警告；仅列出前 {shown} 个</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/panel.py" />
      <source>Show {count} marked as harmless</source>
      <translation>显示已标记为无害的 {count} 项</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/panel.py" />
      <source>No problems in this pack.</source>
      <translation>此知识库没有问题。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/panel.py" />
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/panel.py" />
      <source>Unmark</source>
      <translation>取消标记</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/panel.py" />
      <source>Purge…</source>
      <translation>彻底清除…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/panel.py" />
      <source>Mark as harmless…</source>
      <translation>标记为无害…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/secret_commands.py" />
      <source>Mark this as harmless?</source>
      <translation>标记为无害？</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/secret_commands.py" />
      <source>It will then sync and be exported, and every agent in the account can read it, wherever it stands in this pack.</source>
      <translation>标记后，无论它出现在此知识库的何处，都会被同步和导出，账户中的所有智能体都能读到。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/secret_commands.py" />
      <source>Purge this secret?</source>
      <translation>彻底清除此敏感信息？</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/secret_commands.py" />
      <source>It is removed from this pack's files, history and drafts, from the search index and from backups, and on a Dutypack server too. This cannot be undone.</source>
      <translation>将从此知识库的文件、历史和草稿，以及搜索索引、备份和 Dutypack 服务器上移除。此操作无法撤销。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/secret_commands.py" />
      <source>Mark as harmless</source>
      <translation>标记为无害</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/secret_commands.py" />
      <source>Purge</source>
      <translation>彻底清除</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/survey.py" />
      <source>Version {version} still holds a likely secret, which stays in the history until it is purged.</source>
      <translation>版本 {version} 仍含有疑似敏感信息，彻底清除前会一直留在历史中。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/problems/survey.py" />
      <source>A likely secret that is marked as harmless.</source>
      <translation>已标记为无害的疑似敏感信息。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/referrers.py" />
      <source>Referenced by</source>
      <translation>被引用</translation>
    </message>
    <message>
      <location filename="../../app/inspector/referrers.py" />
      <source>No file points here.</source>
      <translation>没有文件引用此文件。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/sidebar.py" />
      <source>About this file</source>
      <translation>关于此文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/sidebar.py" />
      <source>Referenced by {count}</source>
      <translation>被引用 {count}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/__init__.py" />
      <source>Upload files</source>
      <translation>上传文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Pick the encoding in which the text reads correctly. The pack gets it as UTF-8.</source>
      <translation>请选择能正确显示文字的编码，文件将以 UTF-8 存入知识库。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Simplified Chinese (GBK, GB 18030)</source>
      <translation>简体中文（GBK、GB 18030）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation>繁体中文（Big5）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Unicode (UTF-16)</source>
      <translation>Unicode（UTF-16）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Unicode (UTF-16, big-endian)</source>
      <translation>Unicode（UTF-16，大端序）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Western (Windows-1252)</source>
      <translation>西欧（Windows-1252）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Central European (Windows-1250)</source>
      <translation>中欧（Windows-1250）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Cyrillic (Windows-1251)</source>
      <translation>西里尔文（Windows-1251）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Japanese (Shift JIS)</source>
      <translation>日文（Shift JIS）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Korean (EUC-KR)</source>
      <translation>韩文（EUC-KR）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Choose an encoding</source>
      <translation>选择编码</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>File to preview</source>
      <translation>要预览的文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Upload</source>
      <translation>上传</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>Upload {count:# file|# files}</source>
      <translation>上传 {count:,} 个文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/encoding_dialog.py" />
      <source>This file is not text in that encoding, so it stays out.</source>
      <translation>此文件不是该编码的文本，不会上传。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Export pack</source>
      <translation>导出知识库</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>The saved files go out with their images.</source>
      <translation>导出已保存的文件及其图片。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Export to</source>
      <translation>导出到</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Browse…</source>
      <translation>浏览…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Export into a folder</source>
      <translation>导出到文件夹</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Show</source>
      <translation>查看</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>{result} {warning}</source>
      <translation>{result}{warning}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Every file byte for byte, as for a Git repository.</source>
      <translation>每个文件都原样导出，适合放入 Git 仓库。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Zip archive</source>
      <translation>Zip 压缩包</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>The same in one file, which can be uploaded again.</source>
      <translation>同样的内容打包成一个文件，可再次上传。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>HTML page</source>
      <translation>HTML 页面</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>One page to read or print, with working links.</source>
      <translation>供阅读或打印的单个页面，链接可点击。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Export anyway</source>
      <translation>仍然导出</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Export a likely secret?</source>
      <translation>导出疑似敏感信息？</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/export_dialog.py" />
      <source>Replace what is there?</source>
      <translation>替换已有内容？</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/filters.py" />
      <source>Filter by name</source>
      <translation>按名称筛选</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/filters.py" />
      <source>Filter by result</source>
      <translation>按结果筛选</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/filters.py" />
      <source>All results</source>
      <translation>全部结果</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/filters.py" />
      <source>{title} ({count:,})</source>
      <translation>{title}（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>Broken references ({count:,})</source>
      <translation>引用未解析（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>Gone from the source</source>
      <translation>来源中已不存在</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>Warnings</source>
      <translation>警告</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>These files were in the source last time. They stay in the pack.</source>
      <translation>这些文件上次还在来源中。它们仍保留在知识库里。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>{path}: {warning}</source>
      <translation>{path}：{warning}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>Leads nowhere</source>
      <translation>无效目标</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>In</source>
      <translation>所在位置</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>The target is in the source, but not in this pack</source>
      <translation>目标在来源中，但不在此知识库中</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>References whose target is not in the source either</source>
      <translation>目标在来源中也不存在的引用</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>Links that are dead in the source too</source>
      <translation>在来源中也已失效的链接</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>{path}, line {line}</source>
      <translation>{path} 第 {line} 行</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>Gone from the source ({count:,})</source>
      <translation>来源中已不存在（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>Warnings ({count:,})</source>
      <translation>警告（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/findings.py" />
      <source>Dead links ({count:,})</source>
      <translation>失效链接（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/flow.py" />
      <source>Nothing was uploaded. {cause}</source>
      <translation>未上传任何内容。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/flow.py" />
      <source>Nothing has been uploaded to this pack yet.</source>
      <translation>此知识库还没有上传记录。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/flow.py" />
      <source>The upload was undone.</source>
      <translation>已撤销上传。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>Untick what should stay out. Select a changed file to see how it differs.</source>
      <translation>取消勾选不需要上传的内容。选中已变更的文件可查看差异。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>Upload to {scope}</source>
      <translation>上传到“{scope}”</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>This pack has no DUTY.md: keep a place for one and generate it</source>
      <translation>此知识库没有 DUTY.md：预留位置并自动生成</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>Your choices from the last upload of this source are filled in.</source>
      <translation>已沿用上次上传此来源时的选择。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>At the pack root</source>
      <translation>放在根文件夹</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>Recommended: the folder has its own DUTY.md</source>
      <translation>推荐：此文件夹自带 DUTY.md</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>Send folder to</source>
      <translation>将文件夹上传到</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>Select a sub-folder to put its files in another team's pack.</source>
      <translation>选中子文件夹，可将其中的文件放入其他团队的知识库。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>No room for {count:# file|# files}. Untick others, or send a sub-folder to another pack.</source>
      <translation>有 {count:,} 个文件放不下。请取消勾选其他文件，或将子文件夹上传到其他知识库。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>In {folders}</source>
      <translation>放在 {folders} 中</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>{scope} (this upload)</source>
      <translation>{scope}（本次上传）</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>Show report</source>
      <translation>查看报告</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>Every file goes in byte for byte.</source>
      <translation>每个文件都原样存入。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_dialog.py" />
      <source>{scope} afterwards</source>
      <translation>上传后的“{scope}”</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_tree.py" />
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_tree.py" />
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_tree.py" />
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_tree.py" />
      <source>Goes to</source>
      <translation>目标位置</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_tree.py" />
      <source>Files to upload</source>
      <translation>要上传的文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_tree.py" />
      <source>{some:,} of {all:# file|# files}</source>
      <translation>{some:,} / {all:,} 个文件</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_tree.py" />
      <source>{scope}: {path}</source>
      <translation>{scope}：{path}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/plan_tree.py" />
      <source>The pack of {scope}</source>
      <translation>“{scope}”知识库</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/progress.py" />
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/progress.py" />
      <source>Cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/progress.py" />
      <source>Looking through {done:# file|# files}…</source>
      <translation>正在扫描，已找到 {done:,} 个文件…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/progress.py" />
      <source>Preparing…</source>
      <translation>正在准备…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/progress.py" />
      <source>Reading {done}/{total} files…</source>
      <translation>正在读取文件 {done}/{total}…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/progress.py" />
      <source>Uploading {done}/{total} files…</source>
      <translation>正在上传文件 {done}/{total}…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/progress.py" />
      <source>Exporting {done}/{total} files…</source>
      <translation>正在导出文件 {done}/{total}…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>Upload report</source>
      <translation>上传报告</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>Undo upload</source>
      <translation>撤销上传</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>Earlier uploads</source>
      <translation>以往的上传</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>{count:# file is|# files are} still skipped. {cause}</source>
      <translation>仍有 {count:,} 个文件被跳过。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>Spreadsheet (*.csv)</source>
      <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>JSON (*.json)</source>
      <translation>JSON (*.json)</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>Save report</source>
      <translation>保存报告</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>Save report…</source>
      <translation>保存报告…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>{time}: {sources}</source>
      <translation>{time}：{sources}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>This upload has been undone.</source>
      <translation>本次上传已撤销。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>Saved the report as {file}.</source>
      <translation>报告已保存为 {file}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>Uploaded {paths}.</source>
      <translation>已上传 {paths}。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_dialog.py" />
      <source>Path in the pack</source>
      <translation>在知识库中的路径</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>Made by this upload.</source>
      <translation>由本次上传生成。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>Rewritten: {count:# reference|# references}.</source>
      <translation>已改写 {count:,} 处引用。</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>{count:Convert…|Convert # files…}</source>
      <translation>{count:转换…|转换 # 个文件…}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>{count:Choose encoding…|Choose encoding for #…}</source>
      <translation>{count:选择编码…|为 # 个文件选择编码…}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>{count:Split at headings|Split # files}</source>
      <translation>{count:按标题拆分|拆分 # 个文件}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>{count:Try again|Try # files again}</source>
      <translation>{count:重试|重试 # 个文件}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>{count:Upload after all|Upload # after all}</source>
      <translation>{count:仍然上传|仍然上传 # 个}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>Compare…</source>
      <translation>比较…</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>Remedy</source>
      <translation>处理方式</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/report_tree.py" />
      <source>{place}. {remark}</source>
      <translation>{place}。{remark}</translation>
    </message>
    <message>
      <location filename="../../app/inspector/upload/tree.py" />
      <source>Show more ({count:,} left)</source>
      <translation>显示更多（还有 {count:,} 项）</translation>
    </message>
    <message>
      <location filename="../../app/jobs/limited.py" />
      <source>It was stopped because it needs more than {limit} MB of memory.</source>
      <translation>所需内存超过 {limit} MB，已停止。</translation>
    </message>
    <message>
      <location filename="../../app/jobs/limited.py" />
      <source>It was stopped after {seconds} seconds without progress.</source>
      <translation>连续 {seconds} 秒没有进展，已停止。</translation>
    </message>
    <message>
      <location filename="../../app/jobs/limited.py" />
      <source>The worker process stopped unexpectedly.</source>
      <translation>工作进程意外退出。</translation>
    </message>
    <message>
      <location filename="../../app/qt/dialogs.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../app/qt/diff_view.py" />
      <source>Changes</source>
      <translation>变更</translation>
    </message>
    <message>
      <location filename="../../app/qt/diff_view.py" />
      <source>Show {count:# unchanged line|# unchanged lines}</source>
      <translation>显示 {count:,} 行未变更的内容</translation>
    </message>
    <message>
      <location filename="../../app/qt/diff_view.py" />
      <source>The text is the same.</source>
      <translation>文本相同。</translation>
    </message>
    <message>
      <location filename="../../app/qt/diff_view.py" />
      <source>Only line ends or the byte-order mark differ.</source>
      <translation>仅换行符或字节顺序标记（BOM）不同。</translation>
    </message>
    <message>
      <location filename="../../app/qt/pictures.py" />
      <source>The image is damaged, or in a format that cannot be shown.</source>
      <translation>图片已损坏，或其格式无法显示。</translation>
    </message>
    <message>
      <location filename="../../app/qt/runner.py" />
      <source>Something went wrong: {cause}</source>
      <translation>出错了：{cause}</translation>
    </message>
    <message>
      <location filename="../../app/qt/text.py" />
      <source>just now</source>
      <translation>刚刚</translation>
    </message>
    <message>
      <location filename="../../app/qt/text.py" />
      <source>{minutes} min ago</source>
      <translation>{minutes} 分钟前</translation>
    </message>
    <message>
      <location filename="../../app/qt/text.py" />
      <source>{hours:# hour|# hours} ago</source>
      <translation>{hours:,} 小时前</translation>
    </message>
    <message>
      <location filename="../../app/qt/text.py" />
      <source>{days:# day|# days} ago</source>
      <translation>{days:,} 天前</translation>
    </message>
    <message>
      <location filename="../../app/qt/usage_bar.py" />
      <source>Usage</source>
      <translation>用量</translation>
    </message>
    <message>
      <location filename="../../app/qt/usage_bar.py" />
      <source>{used:bytes} / {limit:bytes}</source>
      <translation>{used:bytes} / {limit:bytes}</translation>
    </message>
    <message>
      <location filename="../../app/qt/usage_bar.py" />
      <source>{used} / {limit} files</source>
      <translation>{used} / {limit} 个文件</translation>
    </message>
    <message>
      <location filename="../../app/qt/usage_bar.py" />
      <source>{used:,} of {limit:,} bytes. Images and history do not count.</source>
      <translation>已用 {used:,} 字节，共 {limit:,} 字节。图片和历史不计入。</translation>
    </message>
    <message>
      <location filename="../../app/remote/address.py" />
      <source>Give the server's address alone, such as https://dutypack.example.com.</source>
      <translation>请只填写服务器地址，例如 https://dutypack.example.com。</translation>
    </message>
    <message>
      <location filename="../../app/remote/address.py" />
      <source>Plain HTTP would show your key and your packs to anyone on the way to {host}.</source>
      <translation>使用明文 HTTP，你的密钥和知识库在发往 {host} 的途中可能被他人看到。</translation>
    </message>
    <message>
      <location filename="../../app/remote/causes.py" />
      <source>the connection broke off.</source>
      <translation>连接已中断。</translation>
    </message>
    <message>
      <location filename="../../app/remote/causes.py" />
      <source>it did not answer in time.</source>
      <translation>响应超时。</translation>
    </message>
    <message>
      <location filename="../../app/remote/causes.py" />
      <source>the proxy did not let the request through.</source>
      <translation>代理未放行该请求。</translation>
    </message>
    <message>
      <location filename="../../app/remote/causes.py" />
      <source>its name was not found. Check the address and your network.</source>
      <translation>找不到该域名。请检查地址和网络。</translation>
    </message>
    <message>
      <location filename="../../app/remote/causes.py" />
      <source>no server is running there.</source>
      <translation>该地址上没有正在运行的服务器。</translation>
    </message>
    <message>
      <location filename="../../app/remote/causes.py" />
      <source>its certificate is untrusted, expired or for another name.</source>
      <translation>其证书不受信任、已过期或与域名不符。</translation>
    </message>
    <message>
      <location filename="../../app/remote/causes.py" />
      <source>no secure connection could be made. Check that it serves HTTPS.</source>
      <translation>无法建立安全连接。请确认它提供 HTTPS。</translation>
    </message>
    <message>
      <location filename="../../app/remote/causes.py" />
      <source>no connection could be made. Check your network.</source>
      <translation>无法建立连接。请检查网络。</translation>
    </message>
    <message>
      <location filename="../../app/remote/client.py" />
      <source>{url} did not answer as a Dutypack or Flashduty server does (HTTP {status}).</source>
      <translation>{url} 的响应与 Dutypack 或 Flashduty 服务器不符（HTTP {status}）。</translation>
    </message>
    <message>
      <location filename="../../app/remote/client.py" />
      <source>The proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY must start with http:// or socks5://.</source>
      <translation>ALL_PROXY、HTTPS_PROXY 或 HTTP_PROXY 中的代理必须以 http:// 或 socks5:// 开头。</translation>
    </message>
    <message>
      <location filename="../../app/remote/client.py" />
      <source>{url} is getting too many requests. Try again in a minute.</source>
      <translation>{url} 收到的请求过多，请一分钟后重试。</translation>
    </message>
    <message>
      <location filename="../../app/remote/client.py" />
      <source>{url} is out of order (HTTP {status}).</source>
      <translation>{url} 出现故障（HTTP {status}）。</translation>
    </message>
    <message>
      <location filename="../../app/remote/errors.py" />
      <source>The server does not accept this key. It may be mistyped or revoked.</source>
      <translation>服务器不接受此密钥，可能输入有误或已被吊销。</translation>
    </message>
    <message>
      <location filename="../../app/remote/errors.py" />
      <source>The server refused: {reason}</source>
      <translation>服务器拒绝了请求：{reason}</translation>
    </message>
    <message>
      <location filename="../../app/search/derived.py" />
      <source>Another program is reading {file}. Close it and try again.</source>
      <translation>其他程序正在读取 {file}，请关闭该程序后重试。</translation>
    </message>
    <message>
      <location filename="../../app/search/index/database.py" />
      <source>The search index {file} cannot be used: {cause}.</source>
      <translation>无法使用搜索索引 {file}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/search/insertion.py" />
      <source>{path} no longer shows {image}.</source>
      <translation>{path} 中已没有 {image}。</translation>
    </message>
    <message>
      <location filename="../../app/search/model/embedder.py" />
      <source>The search model in {folder} cannot be loaded: {reason}</source>
      <translation>无法加载 {folder} 中的搜索模型：{reason}</translation>
    </message>
    <message>
      <location filename="../../app/search/model/install.py" />
      <source>The files are damaged, or are not those of the model {name}.</source>
      <translation>文件已损坏，或不属于模型 {name}。</translation>
    </message>
    <message>
      <location filename="../../app/search/model/install.py" />
      <source>The search model could not be downloaded: {reason}</source>
      <translation>无法下载搜索模型：{reason}</translation>
    </message>
    <message>
      <location filename="../../app/search/model/install.py" />
      <source>{folder} lacks these model files: {names}.</source>
      <translation>{folder} 缺少这些模型文件：{names}。</translation>
    </message>
    <message>
      <location filename="../../app/search/model/install.py" />
      <source>The search model could not be installed: {reason}</source>
      <translation>无法安装搜索模型：{reason}</translation>
    </message>
    <message>
      <location filename="../../app/search/ocr.py" />
      <source>The image has more than {limit} megapixels.</source>
      <translation>图片超过 {limit} 百万像素。</translation>
    </message>
    <message>
      <location filename="../../app/search/ocr.py" />
      <source>The image is damaged, or in a format that cannot be read.</source>
      <translation>图片已损坏，或其格式无法读取。</translation>
    </message>
    <message>
      <location filename="../../app/search/preferences.py" />
      <source>A mirror's address starts with https:// or http://.</source>
      <translation>镜像地址须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
      <location filename="../../app/server/console.py" />
      <source>This database holds packs or keys, which would be lost. Add --replace to go ahead.</source>
      <translation>此数据库中已有知识库或密钥，继续操作会使其丢失。如要继续，请加上 --replace。</translation>
    </message>
    <message>
      <location filename="../../app/server/console.py" />
      <source>There is no person named {name}.</source>
      <translation>没有名为“{name}”的人员。</translation>
    </message>
    <message>
      <location filename="../../app/server/endpoints/batches.py" />
      <source>The content with the checksum {checksum} was not sent.</source>
      <translation>未发送校验和为 {checksum} 的内容。</translation>
    </message>
    <message>
      <location filename="../../app/server/endpoints/batches.py" />
      <source>This is not the server that the batch was made for.</source>
      <translation>此批次不是发给这台服务器的。</translation>
    </message>
    <message>
      <location filename="../../app/server/endpoints/search.py" />
      <source>A value must go under a SHA-256 checksum.</source>
      <translation>值必须以 SHA-256 校验和为键。</translation>
    </message>
    <message>
      <location filename="../../app/server/endpoints/search.py" />
      <source>This is no vector of a model that the server knows: {model}.</source>
      <translation>此向量不属于服务器已知的模型：{model}。</translation>
    </message>
    <message>
      <location filename="../../app/server/endpoints/vendor_files.py" />
      <source>The pack was changed in the meantime, and is now at version {version}.</source>
      <translation>知识库在此期间已被修改，当前为版本 {version}。</translation>
    </message>
    <message>
      <location filename="../../app/server/endpoints/vendor_files.py" />
      <source>content_b64 is not Base64.</source>
      <translation>content_b64 不是 Base64。</translation>
    </message>
    <message>
      <location filename="../../app/server/endpoints/vendor_identity.py" />
      <source>The account's owner is not a member. Use /account/info.</source>
      <translation>账户所有者不是成员，请使用 /account/info。</translation>
    </message>
    <message>
      <location filename="../../app/server/endpoints/vendor_packs.py" />
      <source>scope_id must be the id of a team.</source>
      <translation>scope_id 必须是团队的 ID。</translation>
    </message>
    <message>
      <location filename="../../app/server/replies.py" />
      <source>Too many requests. Wait {seconds:# second|# seconds}.</source>
      <translation>请求过多，请等待 {seconds:,} 秒。</translation>
    </message>
    <message>
      <location filename="../../app/server/running.py" />
      <source>The certificate or its key cannot be used: {cause}</source>
      <translation>无法使用证书或其私钥：{cause}</translation>
    </message>
    <message>
      <location filename="../../app/server/running.py" />
      <source>Cannot listen on {host}, port {port}: {cause}.</source>
      <translation>无法监听 {host} 的端口 {port}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/server/service.py" />
      <source>This server has no such endpoint.</source>
      <translation>此服务器没有该接口。</translation>
    </message>
    <message>
      <location filename="../../app/server/service.py" />
      <source>The request is over this endpoint's limit of {limit:bytes}.</source>
      <translation>请求超过此接口 {limit:bytes} 的上限。</translation>
    </message>
    <message>
      <location filename="../../app/server/service.py" />
      <source>The server cannot use its database just now.</source>
      <translation>服务器暂时无法使用其数据库。</translation>
    </message>
    <message>
      <location filename="../../app/server/service.py" />
      <source>The server failed. Its log has the cause.</source>
      <translation>服务器出错，原因见其日志。</translation>
    </message>
    <message>
      <location filename="../../app/server/service.py" />
      <source>The key is missing, wrong or revoked.</source>
      <translation>密钥缺失、错误或已被吊销。</translation>
    </message>
    <message>
      <location filename="../../app/server/vetting.py" />
      <source>{path} was changed on the server meanwhile.</source>
      <translation>{path} 在此期间已在服务器上被修改。</translation>
    </message>
    <message>
      <location filename="../../app/server/vetting.py" />
      <source>{path}: {warning} Remove it or mark it as harmless.</source>
      <translation>{path}：{warning}请将其移除或标记为无害。</translation>
    </message>
    <message>
      <location filename="../../app/server/web.py" />
      <source>This method is not allowed.</source>
      <translation>不允许使用此请求方法。</translation>
    </message>
    <message>
      <location filename="../../app/storage/access.py" />
      <source>This pack no longer exists.</source>
      <translation>此知识库已不存在。</translation>
    </message>
    <message>
      <location filename="../../app/storage/access.py" />
      <source>You are no longer a member of this account.</source>
      <translation>你已不是此账户的成员。</translation>
    </message>
    <message>
      <location filename="../../app/storage/account.py" />
      <source>Only an owner can add or change an owner.</source>
      <translation>只有所有者才能添加或修改所有者。</translation>
    </message>
    <message>
      <location filename="../../app/storage/account.py" />
      <source>{name} is the account's first owner, and stays so.</source>
      <translation>{name} 是账户的首位所有者，此身份不能变更。</translation>
    </message>
    <message>
      <location filename="../../app/storage/account.py" />
      <source>Ask another owner or admin to change your role or to remove you.</source>
      <translation>如需变更你的角色或将你移除，请联系其他所有者或管理员。</translation>
    </message>
    <message>
      <location filename="../../app/storage/account.py" />
      <source>There is no team named {team}.</source>
      <translation>没有名为“{team}”的团队。</translation>
    </message>
    <message>
      <location filename="../../app/storage/account.py" />
      <source>This team does not exist.</source>
      <translation>此团队不存在。</translation>
    </message>
    <message>
      <location filename="../../app/storage/account.py" />
      <source>{team} still has a pack, in use or in the trash.</source>
      <translation>“{team}”仍有知识库（使用中或在回收站中）。</translation>
    </message>
    <message>
      <location filename="../../app/storage/account.py" />
      <source>There already is a person named {name}.</source>
      <translation>已有名为“{name}”的人员。</translation>
    </message>
    <message>
      <location filename="../../app/storage/account.py" />
      <source>This person is not in the account.</source>
      <translation>此人不在账户中。</translation>
    </message>
    <message>
      <location filename="../../app/storage/account.py" />
      <source>There already is a team named {team}.</source>
      <translation>已有名为“{team}”的团队。</translation>
    </message>
    <message>
      <location filename="../../app/storage/backup.py" />
      <source>{file} already exists.</source>
      <translation>{file} 已存在。</translation>
    </message>
    <message>
      <location filename="../../app/storage/backup.py" />
      <source>{file} is damaged, or is not a Dutypack backup.</source>
      <translation>{file} 已损坏，或不是 Dutypack 备份。</translation>
    </message>
    <message>
      <location filename="../../app/storage/batches.py" />
      <source>One batch can carry at most {limit:bytes}.</source>
      <translation>单个批次最多 {limit:bytes}。</translation>
    </message>
    <message>
      <location filename="../../app/storage/bindings.py" />
      <source>This pack was unlinked or deleted in the meantime.</source>
      <translation>此知识库在此期间已被取消关联或删除。</translation>
    </message>
    <message>
      <location filename="../../app/storage/connection.py" />
      <source>People and teams are managed on {url}.</source>
      <translation>人员和团队在 {url} 上管理。</translation>
    </message>
    <message>
      <location filename="../../app/storage/database.py" />
      <source>A database is given as postgresql://USER@HOST/NAME or as sqlite:///FILE.</source>
      <translation>数据库须写成 postgresql://USER@HOST/NAME 或 sqlite:///FILE。</translation>
    </message>
    <message>
      <location filename="../../app/storage/database.py" />
      <source>{file} is damaged, or is no Dutypack library. “dutypack backup restore” goes back to a backup.</source>
      <translation>{file} 已损坏，或不是 Dutypack 资料库。可运行“dutypack backup restore”从备份恢复。</translation>
    </message>
    <message>
      <location filename="../../app/storage/database.py" />
      <source>The disk that holds {file} is full. Free some space and try again.</source>
      <translation>{file} 所在的磁盘已满，请释放空间后重试。</translation>
    </message>
    <message>
      <location filename="../../app/storage/database.py" />
      <source>Another program has locked {file}. Close it and try again.</source>
      <translation>{file} 被其他程序锁定，请关闭该程序后重试。</translation>
    </message>
    <message>
      <location filename="../../app/storage/database.py" />
      <source>The library {file} is read-only.</source>
      <translation>资料库 {file} 是只读的。</translation>
    </message>
    <message>
      <location filename="../../app/storage/database.py" />
      <source>The library {file} cannot be read or written: {cause}.</source>
      <translation>无法读写资料库 {file}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/storage/database.py" />
      <source>The database cannot be used: {cause}</source>
      <translation>无法使用数据库：{cause}</translation>
    </message>
    <message>
      <location filename="../../app/storage/handed.py" />
      <source>No such document waits for this conversation.</source>
      <translation>此对话没有这份待处理的文档。</translation>
    </message>
    <message>
      <location filename="../../app/storage/history.py" />
      <source>This cannot be undone: {path} has changed since.</source>
      <translation>无法撤销：{path} 此后又有修改。</translation>
    </message>
    <message>
      <location filename="../../app/storage/history.py" />
      <source>{path} has no version {version}; its latest is {latest}.</source>
      <translation>{path} 没有版本 {version}，最新版本为 {latest}。</translation>
    </message>
    <message>
      <location filename="../../app/storage/history.py" />
      <source>That version is no longer in this pack's history.</source>
      <translation>此知识库的历史中已没有该版本。</translation>
    </message>
    <message>
      <location filename="../../app/storage/history.py" />
      <source>That file is no longer in the trash.</source>
      <translation>回收站中已没有该文件。</translation>
    </message>
    <message>
      <location filename="../../app/storage/imports.py" />
      <source>This pack has no such upload report.</source>
      <translation>此知识库没有这份上传报告。</translation>
    </message>
    <message>
      <location filename="../../app/storage/keychain.py" />
      <source>This computer has no keyring to keep the key in. Install GNOME Keyring or KWallet.</source>
      <translation>本机没有可存放密钥的密钥环，请安装 GNOME Keyring 或 KWallet。</translation>
    </message>
    <message>
      <location filename="../../app/storage/keychain.py" />
      <source>The keyring cannot be used: {cause}</source>
      <translation>无法使用密钥环：{cause}</translation>
    </message>
    <message>
      <location filename="../../app/storage/keychain.py" />
      <source>The keyring is locked. Unlock it and try again.</source>
      <translation>密钥环已锁定，请解锁后重试。</translation>
    </message>
    <message>
      <location filename="../../app/storage/keys.py" />
      <source>There is no key with the number {id}.</source>
      <translation>没有编号为 {id} 的密钥。</translation>
    </message>
    <message>
      <location filename="../../app/storage/library.py" />
      <source>The library folder {home} cannot be used: {cause}.</source>
      <translation>无法使用资料库文件夹 {home}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/storage/packs.py" />
      <source>{scope} has no pack yet.</source>
      <translation>“{scope}”还没有知识库。</translation>
    </message>
    <message>
      <location filename="../../app/storage/proposals.py" />
      <source>That proposal is not waiting. It may have been decided already.</source>
      <translation>该提案不在待处理之列，可能已被处理。</translation>
    </message>
    <message>
      <location filename="../../app/storage/proposals.py" />
      <source>{count} proposals already wait for a person's decision.</source>
      <translation>已有 {count} 个提案在等待人工处理。</translation>
    </message>
    <message>
      <location filename="../../app/storage/purge.py" />
      <source>Purged the secret from {files:# file|# files} and {revisions:# revision|# revisions}. If it is real, replace it where it was issued.</source>
      <translation>已从 {files:,} 个文件和 {revisions:,} 个修订中彻底清除此敏感信息。如果它是真实的凭据，请到签发处更换。</translation>
    </message>
    <message>
      <location filename="../../app/storage/purge.py" />
      <source>The damaged library in {folder} cannot be purged.</source>
      <translation>无法清除 {folder} 中已损坏的资料库。</translation>
    </message>
    <message>
      <location filename="../../app/storage/purge.py" />
      <source>Traces remain beside {file} until every program has closed it.</source>
      <translation>在所有程序关闭 {file} 之前，它旁边仍会有残留。</translation>
    </message>
    <message>
      <location filename="../../app/storage/purge.py" />
      <source>This pack and its history hold no such secret.</source>
      <translation>此知识库及其历史中没有该敏感信息。</translation>
    </message>
    <message>
      <location filename="../../app/storage/purge.py" />
      <source>{scope} holds it too. Purge it there as well.</source>
      <translation>“{scope}”中也有，请一并清除。</translation>
    </message>
    <message>
      <location filename="../../app/storage/purge.py" />
      <source>A backup was not purged, so delete it. {cause}</source>
      <translation>有一个备份未能清除，请将其删除。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/storage/purge.py" />
      <source>Traces may remain in the free space of the database. {cause}</source>
      <translation>数据库的空闲空间中可能仍有残留。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/storage/purge.py" />
      <source>A deleted pack of {scope} holds it too. Restore that to purge it.</source>
      <translation>已删除的“{scope}”知识库中也有，请先恢复再清除。</translation>
    </message>
    <message>
      <location filename="../../app/storage/recovery.py" />
      <source>There is no backup {file}.</source>
      <translation>备份 {file} 不存在。</translation>
    </message>
    <message>
      <location filename="../../app/storage/recovery.py" />
      <source>No backup could be written to {folder}: {cause}.</source>
      <translation>无法将备份写入 {folder}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/storage/round_lock.py" />
      <source>Another sync of this library is still under way.</source>
      <translation>此资料库的另一次同步仍在进行。</translation>
    </message>
    <message>
      <location filename="../../app/storage/schema.py" />
      <source>This library was written by a newer Dutypack (format {found}; this one reads up to {known}). It was left untouched. Upgrade Dutypack to open it.</source>
      <translation>此资料库由更新版本的 Dutypack 写入（格式 {found}，当前版本最高支持 {known}），未做任何改动。请升级 Dutypack 后再打开。</translation>
    </message>
    <message>
      <location filename="../../app/storage/search_values.py" />
      <source>A pack can have at most {limit:,} vectors.</source>
      <translation>一个知识库最多 {limit:,} 个向量。</translation>
    </message>
    <message>
      <location filename="../../app/storage/writer.py" />
      <source>{paths} is still referenced by {referrers}.</source>
      <translation>{paths} 仍被引用，引用方：{referrers}。</translation>
    </message>
    <message>
      <location filename="../../app/sync/admission.py" />
      <source>{path} waits for {other}, so that no reference breaks.</source>
      <translation>{path} 正在等待 {other}，以免引用失效。</translation>
    </message>
    <message>
      <location filename="../../app/sync/admission.py" />
      <source>Two files want one name. {clash} Rename one of them.</source>
      <translation>两个文件重名。{clash}请重命名其中一个。</translation>
    </message>
    <message>
      <location filename="../../app/sync/arrivals.py" />
      <source>The server has another pack for {scope}. To get it, move or delete the one here.</source>
      <translation>服务器上的“{scope}”另有一个知识库。如要获取它，请先移动或删除本机的这个。</translation>
    </message>
    <message>
      <location filename="../../app/sync/arrivals.py" />
      <source>The server has a pack for team {id}, but lists no such team.</source>
      <translation>服务器上有团队 {id} 的知识库，但团队列表中没有该团队。</translation>
    </message>
    <message>
      <location filename="../../app/sync/conflicts.py" />
      <source>Both sides changed this file, and the changes cannot be merged.</source>
      <translation>双方都修改了此文件，且无法合并。</translation>
    </message>
    <message>
      <location filename="../../app/sync/conflicts.py" />
      <source>You deleted this file, and the other side changed it.</source>
      <translation>你删除了此文件，而对方修改了它。</translation>
    </message>
    <message>
      <location filename="../../app/sync/conflicts.py" />
      <source>You changed this file, and the other side deleted it.</source>
      <translation>你修改了此文件，而对方删除了它。</translation>
    </message>
    <message>
      <location filename="../../app/sync/conflicts.py" />
      <source>Both sides created this file, with different contents.</source>
      <translation>双方都创建了此文件，但内容不同。</translation>
    </message>
    <message>
      <location filename="../../app/sync/conflicts.py" />
      <source>{path} has {count:# hunk|# hunks}. Give one choice for each, or one for all.</source>
      <translation>{path} 有 {count:,} 个冲突块。请逐个选择，或给出一个适用于全部的选择。</translation>
    </message>
    <message>
      <location filename="../../app/sync/conflicts.py" />
      <source>{path} has changed since this conflict was opened. Open it again.</source>
      <translation>打开此冲突后 {path} 又有修改，请重新打开。</translation>
    </message>
    <message>
      <location filename="../../app/sync/conflicts.py" />
      <source>For {path}, choose either mine or theirs.</source>
      <translation>请为 {path} 选择采用我的还是对方的。</translation>
    </message>
    <message>
      <location filename="../../app/sync/connection.py" />
      <source>This library is not connected to a server.</source>
      <translation>此资料库未连接服务器。</translation>
    </message>
    <message>
      <location filename="../../app/sync/connection.py" />
      <source>No key is kept for this server. Connect again, or set DUTYPACK_APP_KEY.</source>
      <translation>未保存此服务器的密钥。请重新连接，或设置 DUTYPACK_APP_KEY。</translation>
    </message>
    <message>
      <location filename="../../app/sync/connection.py" />
      <source>{cause} Or set DUTYPACK_APP_KEY.</source>
      <translation>{cause}也可以设置 DUTYPACK_APP_KEY。</translation>
    </message>
    <message>
      <location filename="../../app/sync/decisions.py" />
      <source>These packs cannot follow that server. Keep them and send them to it, or disconnect.</source>
      <translation>这些知识库无法改以该服务器为准。请保留并发送到该服务器，或断开连接。</translation>
    </message>
    <message>
      <location filename="../../app/sync/decisions.py" />
      <source>You are not in {team} on the server. Move the pack to one of your teams first.</source>
      <translation>在服务器上你不属于“{team}”。请先将知识库移到你所在的团队。</translation>
    </message>
    <message>
      <location filename="../../app/sync/decisions.py" />
      <source>Sync has no question about the server.</source>
      <translation>服务器没有需要决定的同步事项。</translation>
    </message>
    <message>
      <location filename="../../app/sync/decisions.py" />
      <source>The pack of {scope} is not detached.</source>
      <translation>“{scope}”知识库并未脱离。</translation>
    </message>
    <message>
      <location filename="../../app/sync/exchange.py" />
      <source>The files kept changing while they were being synced. Try again.</source>
      <translation>文件在同步期间不断变化，请重试。</translation>
    </message>
    <message>
      <location filename="../../app/sync/gate.py" />
      <source>The image could not be checked for secrets. {cause}</source>
      <translation>无法检查图片中是否有敏感信息。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/sync/links.py" />
      <source>{folder} overlaps Dutypack's own library. Choose another.</source>
      <translation>{folder} 与 Dutypack 自己的资料库重叠，请另选一个。</translation>
    </message>
    <message>
      <location filename="../../app/sync/links.py" />
      <source>{scope} is not linked to a folder.</source>
      <translation>“{scope}”未关联文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/sync/links.py" />
      <source>{scope} is linked to {folder}. Unlink it first.</source>
      <translation>“{scope}”已关联 {folder}，请先取消关联。</translation>
    </message>
    <message>
      <location filename="../../app/sync/links.py" />
      <source>{folder} cannot be used as a folder: {cause}.</source>
      <translation>{folder} 无法用作文件夹：{cause}。</translation>
    </message>
    <message>
      <location filename="../../app/sync/links.py" />
      <source>{folder} is already linked to {scope}.</source>
      <translation>{folder} 已关联到“{scope}”。</translation>
    </message>
    <message>
      <location filename="../../app/sync/outgoing.py" />
      <source>{path} waits for your review.</source>
      <translation>{path} 正在等待你审核。</translation>
    </message>
    <message>
      <location filename="../../app/sync/pack_sync.py" />
      <source>You are not in {team} on the server, so this pack stays here.</source>
      <translation>在服务器上你不属于“{team}”，因此此知识库只保留在本机。</translation>
    </message>
    <message>
      <location filename="../../app/sync/pack_sync.py" />
      <source>You deleted the pack of {scope}, but it has been changed on the server.</source>
      <translation>你删除了“{scope}”知识库，但它在服务器上已被修改。</translation>
    </message>
    <message>
      <location filename="../../app/sync/pack_sync.py" />
      <source>{scope} already has another pack on the server.</source>
      <translation>“{scope}”在服务器上已有另一个知识库。</translation>
    </message>
    <message>
      <location filename="../../app/sync/purging.py" />
      <source>It was not purged on the server, in case it got there. {cause}</source>
      <translation>未能在服务器上清除（如果它已传到服务器）。{cause}</translation>
    </message>
    <message>
      <location filename="../../app/sync/questions.py" />
      <source>{paths} went back to earlier contents, as after a switch of Git branch.</source>
      <translation>{paths} 回到了较早的内容，像是切换了 Git 分支。</translation>
    </message>
    <message>
      <location filename="../../app/sync/questions.py" />
      <source>{lost} of this pack's {total} files are gone from its linked folder.</source>
      <translation>此知识库的 {total} 个文件中，有 {lost} 个已从关联文件夹中消失。</translation>
    </message>
    <message>
      <location filename="../../app/sync/questions.py" />
      <source>{lost} of this pack's {total} files are gone from the server.</source>
      <translation>此知识库的 {total} 个文件中，有 {lost} 个已从服务器上消失。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/folder.py" />
      <source>{folder} holds more than {limit:,} files. Link a smaller folder.</source>
      <translation>{folder} 中的文件超过 {limit:,} 个，请关联更小的文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/folder.py" />
      <source>The folder was switched from {old} to {new}.</source>
      <translation>文件夹已从 {old} 切换到 {new}。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/folder.py" />
      <source>The folder has two files named {path}, in different Unicode forms.</source>
      <translation>文件夹中有两个名为 {path} 的文件，只是 Unicode 形式不同。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/folder.py" />
      <source>A linked folder leaves out names such as {path}.</source>
      <translation>关联文件夹会忽略 {path} 这类名称。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/folder.py" />
      <source>The folder was replaced by an empty one.</source>
      <translation>文件夹被换成了空文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/folder.py" />
      <source>{path} is, or is behind, a link, so it is left alone.</source>
      <translation>{path} 是链接或位于链接之下，因此未处理。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/hosted.py" />
      <source>DUTY.md is {size:,} bytes; Flashduty takes at most {limit:bytes}. Move details elsewhere.</source>
      <translation>DUTY.md 有 {size:,} 字节，而 Flashduty 最多接受 {limit:bytes}。请将细节移到其他文件。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/hosted.py" />
      <source>The server has two files named {path}, in different Unicode forms.</source>
      <translation>服务器上有两个名为 {path} 的文件，只是 Unicode 形式不同。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/native.py" />
      <source>The server no longer has the content of {paths}. Try again.</source>
      <translation>服务器上已没有 {paths} 的内容，请重试。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/server.py" />
      <source>The server does not let you change this pack.</source>
      <translation>服务器不允许你修改此知识库。</translation>
    </message>
    <message>
      <location filename="../../app/sync/remotes/server.py" />
      <source>This server has no call for that. Do it in the Flashduty console.</source>
      <translation>此服务器不支持该操作，请在 Flashduty 控制台中完成。</translation>
    </message>
    <message>
      <location filename="../../app/sync/review.py" />
      <source>The server has never had the pack of {scope}.</source>
      <translation>服务器上从未有过“{scope}”知识库。</translation>
    </message>
    <message>
      <location filename="../../app/sync/review.py" />
      <source>The pack has changed meanwhile. Look at its changes again.</source>
      <translation>知识库在此期间已有变化，请重新查看其变更。</translation>
    </message>
    <message>
      <location filename="../../app/sync/review.py" />
      <source>The server's version of {paths} is no longer here.</source>
      <translation>本机已没有 {paths} 的服务器版本。</translation>
    </message>
    <message>
      <location filename="../../app/sync/roster.py" />
      <source>{url} is not the server that these packs were synced with.</source>
      <translation>{url} 不是这些知识库之前同步的服务器。</translation>
    </message>
    <message>
      <location filename="../../app/sync/roster.py" />
      <source>The server has no team named {team}. Have it added, or move this pack to a team of yours.</source>
      <translation>服务器上没有名为“{team}”的团队。请让管理员添加，或将此知识库移到你所在的团队。</translation>
    </message>
    <message>
      <location filename="../../app/sync/server_round.py" />
      <source>{url} has gone back to an earlier state, as after a restore.</source>
      <translation>{url} 回到了较早的状态，像是从备份恢复过。</translation>
    </message>
    <message>
      <location filename="../../app/sync/server_round.py" />
      <source>{url} no longer has any of your {count} packs.</source>
      <translation>你的 {count} 个知识库在 {url} 上都已不存在。</translation>
    </message>
    <message>
      <location filename="../../app/sync/status.py" />
      <source>This pack is gone from the server, or no longer open to you. The copy here is kept, and hidden from agents. You can export it, delete it, or send it as a new pack.</source>
      <translation>此知识库已从服务器上消失，或你已无权访问。本机副本仍保留，但对智能体隐藏。你可以导出、删除，或作为新知识库发送。</translation>
    </message>
    <message>
      <location filename="../../app/sync/status.py" />
      <source>History, images and the on/off switch stay on this computer. To cut hosted agents off from a pack, use the Flashduty console.</source>
      <translation>历史、图片和启停状态只保留在本机。如要禁止托管的智能体使用某个知识库，请到 Flashduty 控制台操作。</translation>
    </message>
    <message>
      <location filename="../../app/sync/status.py" />
      <source>This server cannot guard writes. Each file is checked again just before it is written, but an edit that someone saves in that instant can be overwritten.</source>
      <translation>此服务器不支持写入保护。每个文件写入前都会再检查一次，但他人恰在那一刻保存的修改仍可能被覆盖。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>Any agent that speaks MCP can search, read and propose. This window need not stay open.</source>
      <translation>任何支持 MCP 的智能体都可以搜索、读取和提交提案，无需保持此窗口打开。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>Connect an agent</source>
      <translation>连接智能体</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>This computer (works offline)</source>
      <translation>本机（可离线使用）</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>Let it publish without a person's review</source>
      <translation>允许不经人工审核直接发布</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>Configuration</source>
      <translation>配置</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>Copied. Restart the agent once you have added it.</source>
      <translation>已复制。添加后请重启智能体。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>Agent</source>
      <translation>智能体</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>Team</source>
      <translation>团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>Packs from</source>
      <translation>知识库来源</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>The server, {url}</source>
      <translation>服务器 {url}</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>{instruction} Replace {placeholder} with a key. Its setting decides whether the agent may publish without a review.</source>
      <translation>{instruction}请将 {placeholder} 替换为密钥。智能体能否不经审核直接发布，取决于该密钥的设置。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/connect.py" />
      <source>The configuration of {host} can name only this computer.</source>
      <translation>{host} 的配置只能指向本机。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/editing.py" />
      <source>This starts from the agent's lines where the two clash. Check what the page would lose.</source>
      <translation>冲突之处先采用了智能体的内容，请检查页面会丢失什么。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/editing.py" />
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/editing.py" />
      <source>The page changed while you were editing. Check the changes, then accept again.</source>
      <translation>页面在你编辑期间有变化。请检查变更后再次接受。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/editing.py" />
      <source>Discard your edits?</source>
      <translation>放弃你的编辑？</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/editing.py" />
      <source>The proposal stays in the inbox as it came.</source>
      <translation>提案会原样留在收件箱中。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/editing.py" />
      <source>Text to accept</source>
      <translation>要接受的文本</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/editing.py" />
      <source>Changes to the page</source>
      <translation>页面的变更</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/grid.py" />
      <source>{column}, row {number}</source>
      <translation>{column}，第 {number} 行</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>What agents have proposed. No agent finds a page until you accept it.</source>
      <translation>智能体提交的提案。在你接受之前，任何智能体都查不到这些页面。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>Proposals</source>
      <translation>提案</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>Accept the proposal</source>
      <translation>接受提案</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>No proposal is waiting</source>
      <translation>没有待处理的提案</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>Ask a connected agent to add a runbook or record a failure. Its page comes here first.</source>
      <translation>让已连接的智能体添加运行手册或记录故障，它写的页面会先进入这里。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>Inbox</source>
      <translation>收件箱</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>Handed to your agent, and not distilled yet: {names}</source>
      <translation>已交给你的智能体，尚未提炼：{names}</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>Took back {names}.</source>
      <translation>已收回 {names}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>{count} waiting</source>
      <translation>{count} 个待处理</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/inbox.py" />
      <source>Take back</source>
      <translation>收回</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Write a first pack</source>
      <translation>编写第一个知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Previous</source>
      <translation>上一步</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>What does the team look after?</source>
      <translation>团队负责什么？</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>A sentence or two, and anything that an agent must never do by itself.</source>
      <translation>用一两句话说明，并写上智能体绝不能擅自做的事。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Step {number} of {count}</source>
      <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Takes payments</source>
      <translation>处理支付</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Production</source>
      <translation>生产</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>API 5xx over 2%</source>
      <translation>API 5xx 超过 2%</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Check the last deploy</source>
      <translation>查看最近一次发布</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Roll it back</source>
      <translation>回滚</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>The service's owner</source>
      <translation>服务负责人</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Discard your answers?</source>
      <translation>放弃已填写的内容？</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Nothing has been saved yet.</source>
      <translation>尚未保存任何内容。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Choose a team, or name a new one</source>
      <translation>选择团队，或输入新团队的名称</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Create the pages</source>
      <translation>创建页面</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Created {count:# page|# pages}.</source>
      <translation>已创建 {count:,} 个页面。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Whose pack is this?</source>
      <translation>这是哪个团队的知识库？</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>A few answers become the pages that your on-call agent reads first.</source>
      <translation>回答几个问题，即可生成值班智能体最先阅读的页面。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Which services do you run?</source>
      <translation>你们运行哪些服务？</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Skip what you do not know. It is written down as “to confirm”.</source>
      <translation>不清楚的可以跳过，会记为“待确认”。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Where do they run?</source>
      <translation>它们运行在哪里？</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Every agent in the account can read this, so leave out passwords and tokens.</source>
      <translation>账户中的所有智能体都能读到这些内容，请勿填写密码和令牌。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>What fails most often?</source>
      <translation>最常见的故障是什么？</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Each row becomes a runbook, which you can fill out in the editor.</source>
      <translation>每一行会生成一份运行手册，之后可在编辑器中补充。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>Your first pack</source>
      <translation>你的第一个知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/onboarding.py" />
      <source>DUTY.md ties the pages together. No page that exists is replaced.</source>
      <translation>DUTY.md 把各页面串联起来。已有的页面不会被替换。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Someone has changed the page since the agent read it, and the two changes clash.</source>
      <translation>智能体读取后有人修改了页面，两处修改有冲突。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>The page was deleted after the agent read it. Resolving brings it back.</source>
      <translation>智能体读取后页面被删除了，解决冲突会将其恢复。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Someone has created a page at this path in the meantime.</source>
      <translation>在此期间有人在此路径创建了页面。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Reject</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Edit…</source>
      <translation>编辑…</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>How it was checked</source>
      <translation>核实方式</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>As the agent wrote it</source>
      <translation>智能体的原文</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>For {scope}, from the agent of {author}, {when}</source>
      <translation>提交到“{scope}”，来自 {author} 的智能体，{when}</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Resolve…</source>
      <translation>解决冲突…</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Not in the document that this was distilled from: {claims}</source>
      <translation>提炼所依据的文档中没有：{claims}</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>{added:,} added, {removed:,} removed</source>
      <translation>新增 {added:,} 行，删除 {removed:,} 行</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Accepted {path}. {warning}</source>
      <translation>已接受 {path}。{warning}</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Accepted {path}.</source>
      <translation>已接受 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>New page</source>
      <translation>新页面</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Edit</source>
      <translation>修改</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Merged</source>
      <translation>已合并</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Conflict</source>
      <translation>冲突</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>Rejected {path}.</source>
      <translation>已拒绝 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/proposal.py" />
      <source>The page has changed since the agent read it. Accepting keeps both changes.</source>
      <translation>智能体读取后页面有变化，接受后会保留双方的修改。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/team_choice.py" />
      <source>No team</source>
      <translation>不指定团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/turns.py" />
      <source>Start of the conversation</source>
      <translation>对话开始</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/turns.py" />
      <source>Missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/turns.py" />
      <source>Refused</source>
      <translation>被拒绝</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/turns.py" />
      <source>Tokens</source>
      <translation>Token 数</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/turns.py" />
      <source>{tokens:,}</source>
      <translation>{tokens:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/turns.py" />
      <source>+{tokens:,}</source>
      <translation>+{tokens:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>What the agent is given</source>
      <translation>智能体得到的内容</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>Mount a team…</source>
      <translation>挂载团队…</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>Start over</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>Read as the agent</source>
      <translation>以智能体身份读取</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>Agent view</source>
      <translation>智能体视角</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>Exactly what an agent is given, and what each step adds.</source>
      <translation>智能体实际得到的内容，以及每一步增加了什么。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>Mounts {team}</source>
      <translation>挂载“{team}”</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>An estimate: each model counts tokens in its own way.</source>
      <translation>估算值：各模型计算 token 的方式不同。</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>About {start:,} tokens at the start, {total:,} now</source>
      <translation>开始时约 {start:,} token，当前约 {total:,} token</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>Starts with about {start:,} tokens</source>
      <translation>开始时约 {start:,} token</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>Retry</source>
      <translation>重试</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>First part</source>
      <translation>第一部分</translation>
    </message>
    <message>
      <location filename="../../app/ui/agent/view.py" />
      <source>Mount a team</source>
      <translation>挂载团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/appearance.py" />
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <location filename="../../app/ui/appearance.py" />
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <location filename="../../app/ui/appearance.py" />
      <source>The language changes the next time that you open Dutypack.</source>
      <translation>语言将在下次打开 Dutypack 时生效。</translation>
    </message>
    <message>
      <location filename="../../app/ui/appearance.py" />
      <source>Same as the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <location filename="../../app/ui/appearance.py" />
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <location filename="../../app/ui/appearance.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../app/ui/application.py" />
      <source>Dutypack cannot open its library</source>
      <translation>Dutypack 无法打开资料库</translation>
    </message>
    <message>
      <location filename="../../app/ui/application.py" />
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <location filename="../../app/ui/application.py" />
      <source>Restore the backup of {time}</source>
      <translation>恢复 {time} 的备份</translation>
    </message>
    <message>
      <location filename="../../app/ui/application.py" />
      <source>The damaged file is kept beside the restored one.</source>
      <translation>损坏的文件会保留在恢复后的文件旁边。</translation>
    </message>
    <message>
      <location filename="../../app/ui/application.py" />
      <source>Something went wrong. The details are in {file}.</source>
      <translation>出错了，详情见 {file}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/backups_page.py" />
      <source>Your library is in {home}. It is backed up there each day that you use it, and the last {count} backups are kept.</source>
      <translation>你的资料库位于 {home}。使用期间每天都会在该处备份，并保留最近 {count} 份。</translation>
    </message>
    <message>
      <location filename="../../app/ui/backups_page.py" />
      <source>Backups</source>
      <translation>备份</translation>
    </message>
    <message>
      <location filename="../../app/ui/backups_page.py" />
      <source>Restore…</source>
      <translation>恢复…</translation>
    </message>
    <message>
      <location filename="../../app/ui/backups_page.py" />
      <source>Go back to the backup of {time}?</source>
      <translation>恢复到 {time} 的备份？</translation>
    </message>
    <message>
      <location filename="../../app/ui/backups_page.py" />
      <source>Every pack becomes what it was then, until sync brings back what a server or linked folder holds. The library as it is now is backed up first.</source>
      <translation>所有知识库都将回到当时的状态，之后同步会取回服务器或关联文件夹中的内容。恢复前会先备份当前的资料库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/backups_page.py" />
      <source>Back up now</source>
      <translation>立即备份</translation>
    </message>
    <message>
      <location filename="../../app/ui/backups_page.py" />
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <location filename="../../app/ui/backups_page.py" />
      <source>Backed up.</source>
      <translation>已备份。</translation>
    </message>
    <message>
      <location filename="../../app/ui/backups_page.py" />
      <source>Restored the backup.</source>
      <translation>已恢复备份。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>This cannot be undone. Notes that were published from it stay.</source>
      <translation>此操作无法撤销。由它发布的笔记会保留。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>New sheet…</source>
      <translation>新建证据表…</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Name and version…</source>
      <translation>名称和版本…</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Import questions…</source>
      <translation>导入问题…</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Recheck</source>
      <translation>重新核对</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Publish…</source>
      <translation>发布…</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Delete this sheet…</source>
      <translation>删除此证据表…</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Remove {name}?</source>
      <translation>移除“{name}”？</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Import questions</source>
      <translation>导入问题</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Delete the sheet {name}?</source>
      <translation>删除证据表“{name}”？</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Added {count:# question|# questions}.</source>
      <translation>已添加 {count:,} 个问题。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Its sources and runs go with it.</source>
      <translation>其来源和实测记录将一并移除。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Removed the source.</source>
      <translation>已移除来源。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/commands.py" />
      <source>Every cited passage is as it was.</source>
      <translation>所有摘录的段落都没有变化。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/files.py" />
      <source>Saved {file}.</source>
      <translation>已保存 {file}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Each cited page is checked against the product version.</source>
      <translation>每个来源页面都会按产品版本核对是否适用。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>A note of {count:# verified row|# verified rows}, with conditions and sources.</source>
      <translation>生成一篇笔记，包含 {count:,} 个已验证的条目及其条件和来源。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Test cases for rule permissions</source>
      <translation>规则权限的测试用例</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Product version</source>
      <translation>产品版本</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Expected: {expectation}</source>
      <translation>预期：{expectation}</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>There is no expectation yet, so this run is kept but verifies nothing.</source>
      <translation>还没有预期，因此本次实测只会保存，不构成验证。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Record a run</source>
      <translation>记录实测</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Record</source>
      <translation>记录</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>It went as expected</source>
      <translation>结果符合预期</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Publish verified rows</source>
      <translation>发布已验证的条目</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Publish</source>
      <translation>发布</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Pack</source>
      <translation>知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Path</source>
      <translation>路径</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Name and version</source>
      <translation>名称和版本</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>New evidence sheet</source>
      <translation>新建证据表</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Environment, version, account, data</source>
      <translation>环境、版本、账号、数据</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/forms.py" />
      <source>Published {path}.</source>
      <translation>已发布 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>Sheet</source>
      <translation>证据表</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>Questions</source>
      <translation>问题</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>Add a question</source>
      <translation>添加问题</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>Type a question and press Enter</source>
      <translation>输入问题后按 Enter</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>No evidence sheet yet</source>
      <translation>还没有证据表</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>List the questions of a task. Answer each from a cited passage, then record what you tried.</source>
      <translation>列出任务中的问题，用注明出处的段落逐一作答，再记录实测结果。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>No questions yet</source>
      <translation>还没有问题</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>Type one on the left, or import a list or a CSV file.</source>
      <translation>在左侧输入问题，或导入列表或 CSV 文件。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>More for this sheet</source>
      <translation>此证据表的更多操作</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>Evidence</source>
      <translation>证据</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>Each answer names its page, section and version, or stays to confirm.</source>
      <translation>每个答案都注明页面、章节和版本，否则保持待确认。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>Start a sheet</source>
      <translation>创建证据表</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>New sheet</source>
      <translation>新建证据表</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/page.py" />
      <source>{state} {count}</source>
      <translation>{state} {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>{author}, {time}. Conditions: {conditions}</source>
      <translation>{author}，{time}。条件：{conditions}</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Question</source>
      <translation>问题</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>{state}. {reason}</source>
      <translation>{state}。{reason}</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Find a source…</source>
      <translation>查找来源…</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Record a run…</source>
      <translation>记录实测…</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>As expected</source>
      <translation>符合预期</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Not as expected</source>
      <translation>不符合预期</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Remove this question</source>
      <translation>移除此问题</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Expected</source>
      <translation>预期</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Also cited</source>
      <translation>其他出处</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Remove this source</source>
      <translation>移除此来源</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Sources</source>
      <translation>来源</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/question_view.py" />
      <source>Runs</source>
      <translation>实测</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/recheck_dialog.py" />
      <source>A citation keeps naming the version that you read, until you cite the page again.</source>
      <translation>在你重新摘录该页面之前，出处始终指向你当时阅读的版本。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/recheck_dialog.py" />
      <source>Changed sources</source>
      <translation>有变更的来源</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Reports</source>
      <translation>报告</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Every line carries its citation, which is kept when you copy or save.</source>
      <translation>每一行都带有出处，复制或保存时会一并保留。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Copied as Markdown.</source>
      <translation>已复制为 Markdown。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Environments</source>
      <translation>环境</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Weekly</source>
      <translation>周报</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Page or folder</source>
      <translation>页面或文件夹</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>From</source>
      <translation>开始日期</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>To</source>
      <translation>结束日期</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>There is no page to report on.</source>
      <translation>没有可用于生成报告的页面。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Only the start of this long report is shown. Copying or saving takes all of it.</source>
      <translation>报告较长，只显示开头部分。复制或保存时包含全文。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>All teams</source>
      <translation>全部团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/report_dialog.py" />
      <source>Any folder</source>
      <translation>任意文件夹</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Open a candidate, select the passage that answers this, and say what to expect.</source>
      <translation>打开一个候选页面，选中能回答此问题的段落，并写下预期。</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>{page}, version {version}. {check}</source>
      <translation>{page}，版本 {version}。{check}</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Cite this passage</source>
      <translation>以此段为出处</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Candidates</source>
      <translation>候选页面</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Expectation</source>
      <translation>预期</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>What should happen, in your own words</source>
      <translation>用自己的话描述应有的结果</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Searching…</source>
      <translation>正在搜索…</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Draft</source>
      <translation>草稿</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Reviewed</source>
      <translation>已审核</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Deprecated</source>
      <translation>已弃用</translation>
    </message>
    <message>
      <location filename="../../app/ui/evidence/source_dialog.py" />
      <source>Nothing matches well. With no source, the question stays to confirm.</source>
      <translation>没有足够匹配的结果。没有来源时，问题保持待确认。</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>Knowledge Packs for on-call AI agents. MIT licence.
Your library is in {home}.</source>
      <translation>为值班 AI 智能体编写知识库。MIT 许可证。
你的资料库位于 {home}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>Dutypack {version}</source>
      <translation>Dutypack {version}</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>Search all packs</source>
      <translation>搜索全部知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>Command palette…</source>
      <translation>命令面板…</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>Switch light and dark</source>
      <translation>切换浅色和深色</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>Connect an agent…</source>
      <translation>连接智能体…</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>About Dutypack</source>
      <translation>关于 Dutypack</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <location filename="../../app/ui/menus.py" />
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>New pack…</source>
      <translation>新建知识库…</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Set up a team's pack step by step…</source>
      <translation>按向导创建团队知识库…</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Trash</source>
      <translation>回收站</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Add sample packs</source>
      <translation>添加示例知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Only members open and change a team's pack. Joining also lets you switch it on and off.</source>
      <translation>只有成员才能打开和修改团队的知识库。加入后还可以启用或停用它。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Deleted the pack of {scope}.</source>
      <translation>已删除“{scope}”知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Delete the pack of {scope}?</source>
      <translation>删除“{scope}”知识库？</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Agents lose its {count:# file|# files} at once. It stays in the trash for {days} days.</source>
      <translation>智能体将立即无法使用其中的 {count:,} 个文件。知识库会在回收站中保留 {days} 天。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Moved the pack of {scope} to {target}.</source>
      <translation>已将“{scope}”知识库移到“{target}”。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Move to a team…</source>
      <translation>移到团队…</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>You joined {team}.</source>
      <translation>你已加入“{team}”。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Join team</source>
      <translation>加入团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Join {team}?</source>
      <translation>加入“{team}”？</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Join {count:# team|# teams} first?</source>
      <translation>先加入 {count:,} 个团队？</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Only members switch a team's pack, and you are not in {teams}.</source>
      <translation>只有成员才能启用或停用团队的知识库，而你不属于：{teams}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Samples would reach your team's agents, so they are only for a library with no server.</source>
      <translation>示例会被团队的智能体读到，因此只能添加到未连接服务器的资料库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Make shared</source>
      <translation>设为共享</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Enabled {scope}.</source>
      <translation>已启用“{scope}”。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Disabled {scope}.</source>
      <translation>已停用“{scope}”。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Enabled {count} packs.</source>
      <translation>已启用 {count} 个知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Disabled {count} packs.</source>
      <translation>已停用 {count} 个知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Added {count:# sample pack|# sample packs}.</source>
      <translation>已添加 {count:,} 个示例知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>The samples' scopes already have packs.</source>
      <translation>示例对应的范围都已有知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Enable</source>
      <translation>启用</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Disable</source>
      <translation>停用</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Only my teams</source>
      <translation>仅限我的团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Join and enable</source>
      <translation>加入并启用</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/commands.py" />
      <source>Join and disable</source>
      <translation>加入并停用</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>Updated {ago}</source>
      <translation>{ago}更新</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>{size:bytes}</source>
      <translation>{size:bytes}</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>by {person}, {ago}</source>
      <translation>{person}，{ago}</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>{count:# file|# files}</source>
      <translation>{count:,} 个文件</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>Enabled</source>
      <translation>已启用</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>Agents use this pack.</source>
      <translation>智能体会使用此知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>Switched by {person} on {time}.</source>
      <translation>由 {person} 于 {time} 切换。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>Scope</source>
      <translation>范围</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/model.py" />
      <source>Actions</source>
      <translation>操作</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>No packs yet</source>
      <translation>还没有知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>A Knowledge Pack is what an on-call agent reads: a DUTY.md catalogue, and the runbooks and configs that it points to.</source>
      <translation>知识库是值班智能体阅读的资料：一份 DUTY.md 目录，以及它指向的运行手册和配置。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>No pack matches</source>
      <translation>没有匹配的知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>Knowledge Packs</source>
      <translation>知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>One shared pack for every agent, and one for each team.</source>
      <translation>所有智能体共用一个共享知识库，每个团队另有一个。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>All scopes</source>
      <translation>全部范围</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>Guide me</source>
      <translation>使用向导</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>Create a pack</source>
      <translation>创建知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>Clear filters</source>
      <translation>清除筛选</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>New pack</source>
      <translation>新建知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>{count} selected</source>
      <translation>已选 {count} 个</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/page.py" />
      <source>{count:# pack|# packs}, {enabled} enabled</source>
      <translation>共 {count:,} 个知识库，已启用 {enabled} 个</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/scope_dialog.py" />
      <source>Move the pack of {scope}</source>
      <translation>移动“{scope}”知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/scope_dialog.py" />
      <source>Every agent starts with the shared pack. A team's agents also get that team's pack.</source>
      <translation>智能体都会载入共享知识库，以及所属团队的知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/scope_dialog.py" />
      <source>Its files and history go with it.</source>
      <translation>其文件和历史将一并移动。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/scope_dialog.py" />
      <source>Find a team, or name a new one</source>
      <translation>查找团队，或输入新团队的名称</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/scope_dialog.py" />
      <source>Find a team</source>
      <translation>查找团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/scope_dialog.py" />
      <source>Add the team “{name}”</source>
      <translation>添加团队“{name}”</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/scope_dialog.py" />
      <source>Has a pack</source>
      <translation>已有知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/scope_dialog.py" />
      <source>Move</source>
      <translation>移动</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/trash_dialog.py" />
      <source>Deleted packs stay here for {days} days. Deleted files are in their pack's history.</source>
      <translation>已删除的知识库会在这里保留 {days} 天。已删除的文件在所属知识库的历史中。</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/trash_dialog.py" />
      <source>Deleted packs</source>
      <translation>已删除的知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/trash_dialog.py" />
      <source>The trash is empty</source>
      <translation>回收站是空的</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/trash_dialog.py" />
      <source>Deleted</source>
      <translation>已删除</translation>
    </message>
    <message>
      <location filename="../../app/ui/packs/trash_dialog.py" />
      <source>Restored the pack of {scope}.</source>
      <translation>已恢复“{scope}”知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/palette.py" />
      <source>Open pack: {scope}</source>
      <translation>打开知识库：{scope}</translation>
    </message>
    <message>
      <location filename="../../app/ui/palette.py" />
      <source>Type a command or a pack's name, or paste a citation</source>
      <translation>输入命令或知识库名称，或粘贴出处</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Owners and admins manage people and edit the shared pack. Members edit their teams' packs.</source>
      <translation>所有者和管理员可管理人员和共享知识库，成员可编辑本团队的知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>A key has its holder's rights. Give each computer or agent its own, to revoke it alone.</source>
      <translation>密钥拥有其持有人的权限。请为每台电脑或每个智能体单独创建，以便单独吊销。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Copy it now and hand it over privately. It cannot be shown again.</source>
      <translation>请立即复制并私下转交，之后无法再次查看。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Role</source>
      <translation>角色</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Teams</source>
      <translation>团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Make a key</source>
      <translation>创建密钥</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Holder</source>
      <translation>持有人</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Such as laptop, or on-call agent</source>
      <translation>例如：笔记本、值班智能体</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Agents that use it publish directly, without a review</source>
      <translation>使用此密钥的智能体可不经审核直接发布</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Make key</source>
      <translation>创建密钥</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>The key for {name}</source>
      <translation>{name} 的密钥</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Key</source>
      <translation>密钥</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Copied.</source>
      <translation>已复制。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Edit person</source>
      <translation>编辑人员</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Add a person</source>
      <translation>添加人员</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/forms.py" />
      <source>Filter teams</source>
      <translation>筛选团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/page.py" />
      <source>Only you, on this computer</source>
      <translation>本机上只有你一人</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/page.py" />
      <source>Connect to a team server to manage its people, teams and keys here.</source>
      <translation>连接团队服务器后，可在这里管理其人员、团队和密钥。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/page.py" />
      <source>Managed in the Flashduty console</source>
      <translation>在 Flashduty 控制台中管理</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/page.py" />
      <source>This server has no calls for changing people, teams or keys.</source>
      <translation>此服务器不支持修改人员、团队或密钥。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/page.py" />
      <source>Asking {url}…</source>
      <translation>正在请求 {url}…</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/session.py" />
      <source>Owner</source>
      <translation>所有者</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/session.py" />
      <source>Admin</source>
      <translation>管理员</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/session.py" />
      <source>Member</source>
      <translation>成员</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/session.py" />
      <source>This computer is no longer connected to a server.</source>
      <translation>本机已不再连接服务器。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>You become its first member. Add others by editing them under People.</source>
      <translation>你将成为首位成员。如需添加其他人，请在“人员”中编辑。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Its pack takes the new name too. Commands and agents that name the team need updating.</source>
      <translation>其知识库也会随之改名。用到此团队名称的命令和智能体需要更新。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>People</source>
      <translation>人员</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Add person</source>
      <translation>添加人员</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Make a key…</source>
      <translation>创建密钥…</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Remove…</source>
      <translation>移除…</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Their keys stop working at once. What they wrote stays.</source>
      <translation>其密钥将立即失效，已写入的内容会保留。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Add team</source>
      <translation>添加团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Only a team with no pack can be removed. Its members stay in the account.</source>
      <translation>只能移除没有知识库的团队。其成员仍留在账户中。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Agents</source>
      <translation>智能体</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Last used</source>
      <translation>最近使用</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Keys</source>
      <translation>密钥</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Let agents publish</source>
      <translation>允许智能体发布</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Revoke…</source>
      <translation>吊销…</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>This computer uses this key. Connect with another one first.</source>
      <translation>本机正在使用此密钥，请先改用其他密钥连接。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Revoke {name}'s key …{hint}?</source>
      <translation>吊销 {name} 的密钥 …{hint}？</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Whatever uses it is locked out at once. This cannot be undone.</source>
      <translation>使用它的电脑和智能体将立即无法访问。此操作无法撤销。</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Audit log</source>
      <translation>审计日志</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>{name} (you)</source>
      <translation>{name}（你）</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Members</source>
      <translation>成员</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Add a team</source>
      <translation>添加团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Rename team</source>
      <translation>重命名团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>On this computer</source>
      <translation>本机在用</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Propose</source>
      <translation>提交提案</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Make agents propose</source>
      <translation>仅允许智能体提交提案</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Revoke</source>
      <translation>吊销</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Person</source>
      <translation>人员</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Action</source>
      <translation>操作</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Detail</source>
      <translation>详情</translation>
    </message>
    <message>
      <location filename="../../app/ui/people/tabs.py" />
      <source>Never</source>
      <translation>从未</translation>
    </message>
    <message>
      <location filename="../../app/ui/places.py" />
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <location filename="../../app/ui/places.py" />
      <source>Inbox {count}</source>
      <translation>收件箱 {count}</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/card.py" />
      <source>Matched text recognised in this picture</source>
      <translation>匹配到此图片中识别出的文字</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/card.py" />
      <source>From the server</source>
      <translation>来自服务器</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>File type</source>
      <translation>文件类型</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Updated</source>
      <translation>更新时间</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>In folder</source>
      <translation>所在文件夹</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Applies to</source>
      <translation>适用版本</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Applies to version</source>
      <translation>适用的产品版本</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Include disabled packs</source>
      <translation>包含已停用的知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>All packs</source>
      <translation>全部知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Any type</source>
      <translation>任意类型</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>YAML</source>
      <translation>YAML</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>JSON</source>
      <translation>JSON</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Scripts</source>
      <translation>脚本</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Configs</source>
      <translation>配置</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Text and CSV</source>
      <translation>文本和 CSV</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Any status</source>
      <translation>任意状态</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Any time</source>
      <translation>任意时间</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Today</source>
      <translation>今天</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>Last {days} days</source>
      <translation>最近 {days} 天</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/filters.py" />
      <source>{pack} (disabled)</source>
      <translation>{pack}（已停用）</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/hit_commands.py" />
      <source>Copy @reference</source>
      <translation>复制 @ 引用</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/hit_commands.py" />
      <source>View picture</source>
      <translation>查看图片</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/hit_commands.py" />
      <source>Insert recognised text</source>
      <translation>插入识别出的文字</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/hit_commands.py" />
      <source>{path} already has this text.</source>
      <translation>{path} 中已有这段文字。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/hit_commands.py" />
      <source>Inserted the recognised text in {path}.</source>
      <translation>已将识别出的文字插入 {path}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/hit_list.py" />
      <source>{pack} / {path}, line {line}</source>
      <translation>{pack} / {path} 第 {line} 行</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/hit_list.py" />
      <source>Search results</source>
      <translation>搜索结果</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/hit_list.py" />
      <source>Updated {when}</source>
      <translation>{when}更新</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/indexing.py" />
      <source>Indexing is paused</source>
      <translation>索引已暂停</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/indexing.py" />
      <source>Reading packs…</source>
      <translation>正在读取知识库…</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/indexing.py" />
      <source>Downloading the model, {done} of {total} MB</source>
      <translation>正在下载模型：{done} / {total} MB</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/indexing.py" />
      <source>Preparing the search model…</source>
      <translation>正在准备搜索模型…</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/indexing.py" />
      <source>Indexing {done:,} of {total:,} passages</source>
      <translation>正在索引段落：{done:,} / {total:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/indexing.py" />
      <source>Reading image {number:,} of {total:,}</source>
      <translation>正在识别图片：{number:,} / {total:,}</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>No good match; these are closest</source>
      <translation>没有足够匹配的结果，以下最为接近</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Best {count} pages</source>
      <translation>最匹配的 {count} 个页面</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>{count:# page|# pages}</source>
      <translation>{count:,} 个页面</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>{pages}; the index is behind</source>
      <translation>{pages}，索引尚未更新</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>{pages}, by keywords only</source>
      <translation>{pages}，仅按关键词</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Search, or paste an alert</source>
      <translation>搜索，或粘贴告警</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Filters</source>
      <translation>筛选</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Find the right runbook</source>
      <translation>找到合适的运行手册</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Describe a symptom or paste an alert, in Chinese or English. Identifiers, file names and “quoted phrases” match exactly.</source>
      <translation>用中文或英文描述现象，或粘贴告警。标识符、文件名和“带引号的短语”会精确匹配。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Clear {count:# filter|# filters}</source>
      <translation>清除 {count:,} 个筛选条件</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Nothing matches well</source>
      <translation>没有足够匹配的结果</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Try other words, or a part of the error message.</source>
      <translation>请换些词，或试试错误信息中的一段。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Show the closest pages</source>
      <translation>显示最接近的页面</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Search is unavailable</source>
      <translation>搜索不可用</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Try other words, or clear the filters.</source>
      <translation>请换些词，或清除筛选条件。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>Try other words. Disabled packs are left out unless you include them under Filters.</source>
      <translation>请换些词。默认不搜索已停用的知识库，可在“筛选”中包含它们。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>The search model could not be downloaded, so only keywords are searched.</source>
      <translation>无法下载搜索模型，因此只按关键词搜索。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/pane.py" />
      <source>The index is behind. {reason}</source>
      <translation>索引尚未更新。{reason}</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/picture.py" />
      <source>The text below was recognised in this picture, and may hold mistakes.</source>
      <translation>以下文字识别自此图片，可能有误。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/picture.py" />
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/picture.py" />
      <source>Recognised text</source>
      <translation>识别出的文字</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>The model lets search match meaning, also across Chinese and English. It runs on this computer. The large one can rank better across languages, and is about three times as slow. A change indexes every pack again.</source>
      <translation>模型在本机运行，让搜索能按语义匹配，并可跨中英文。大型模型的跨语言排序可能更好，耗时约为三倍。更换模型后会重新索引所有知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>For where Hugging Face is slow or blocked. If this is empty, HF_ENDPOINT is used.</source>
      <translation>用于 Hugging Face 访问缓慢或受限的环境。留空则使用 HF_ENDPOINT。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Search model</source>
      <translation>搜索模型</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Standard: Granite 97M, {size} MB</source>
      <translation>标准：Granite 97M，{size} MB</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Large: Granite 311M, {size} MB</source>
      <translation>大型：Granite 311M，{size} MB</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Download mirror</source>
      <translation>下载镜像</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Install from a folder…</source>
      <translation>从文件夹安装…</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Installing the model…</source>
      <translation>正在安装模型…</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Choose the model's folder</source>
      <translation>选择模型所在的文件夹</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Without a network</source>
      <translation>没有网络时</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>The model is installed.</source>
      <translation>模型已安装。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>On another computer, download {repository} from Hugging Face, then choose a copy of that folder here. Installed models are kept in {folder}.</source>
      <translation>在另一台电脑上从 Hugging Face 下载 {repository}，再在这里选择该文件夹的副本。已安装的模型存放在 {folder}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/settings.py" />
      <source>Ready to go offline: the model is here and every page is indexed.</source>
      <translation>可离线使用：模型已就绪，所有页面均已索引。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>Their pages are searched as usual, but not the text in these images.</source>
      <translation>所在页面可照常搜索，但搜不到这些图片中的文字。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>Search status</source>
      <translation>搜索状态</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>The search model is on this computer, and every page is indexed.</source>
      <translation>搜索模型已在本机，所有页面均已索引。</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>Indexing</source>
      <translation>正在索引</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>Pause indexing</source>
      <translation>暂停索引</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>Images that could not be read</source>
      <translation>无法识别的图片</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>Ready to go offline</source>
      <translation>可离线使用</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>{count:# image|# images} could not be read</source>
      <translation>{count:,} 张图片无法识别</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>Resume indexing</source>
      <translation>继续索引</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>Keyword search only</source>
      <translation>仅关键词搜索</translation>
    </message>
    <message>
      <location filename="../../app/ui/search/status.py" />
      <source>And {count:,} more.</source>
      <translation>另有 {count:,} 项。</translation>
    </message>
    <message>
      <location filename="../../app/ui/settings_topics.py" />
      <source>Appearance</source>
      <translation>外观</translation>
    </message>
    <message>
      <location filename="../../app/ui/settings_topics.py" />
      <source>Sync</source>
      <translation>同步</translation>
    </message>
    <message>
      <location filename="../../app/ui/settings_topics.py" />
      <source>People and teams</source>
      <translation>人员与团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/background.py" />
      <source>Sync stopped at an unexpected fault.</source>
      <translation>同步因意外故障而停止。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_dialog.py" />
      <source>Until you settle it the pack keeps your version, and other files go on syncing.</source>
      <translation>解决之前，知识库保留你的版本，其他文件照常同步。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_dialog.py" />
      <source>Settle conflicts</source>
      <translation>解决冲突</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_dialog.py" />
      <source>File in conflict</source>
      <translation>有冲突的文件</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_dialog.py" />
      <source>Later</source>
      <translation>稍后</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_dialog.py" />
      <source>Settle</source>
      <translation>解决</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_dialog.py" />
      <source>Conflict in {path}</source>
      <translation>{path} 有冲突</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_dialog.py" />
      <source>The conflict stays until you settle it.</source>
      <translation>冲突会一直保留，直到你解决它。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_dialog.py" />
      <source>This pack has no conflicts left.</source>
      <translation>此知识库已没有冲突。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_dialog.py" />
      <source>Look again</source>
      <translation>重新查看</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_sides.py" />
      <source>Empty</source>
      <translation>空</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_sides.py" />
      <source>(no lines)</source>
      <translation>（没有内容）</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Theirs, in the folder</source>
      <translation>对方的（文件夹中）</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Theirs, by {author}</source>
      <translation>对方的（{author}）</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Theirs, on the server</source>
      <translation>对方的（服务器上）</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Last agreed</source>
      <translation>上次一致的版本</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Mine</source>
      <translation>我的</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Use &amp;mine</source>
      <translation>采用我的(&amp;M)</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Use &amp;theirs</source>
      <translation>采用对方的(&amp;T)</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Use &amp;both</source>
      <translation>两者都保留(&amp;B)</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Result of this hunk</source>
      <translation>此冲突块的结果</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Previous hunk</source>
      <translation>上一个冲突块</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Next hunk</source>
      <translation>下一个冲突块</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Hunk {number} of {count}, {open} still open</source>
      <translation>冲突块 {number} / {count}，{open} 个待解决</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/conflict_view.py" />
      <source>Choose a side, or type the lines.</source>
      <translation>选择一方，或直接输入内容。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/connect_dialog.py" />
      <source>A Dutypack server or Flashduty. The packs on this computer are matched with its teams and sent to it. Nothing is deleted.</source>
      <translation>可连接 Dutypack 服务器或 Flashduty。本机的知识库会按团队匹配并发送过去，不会删除任何内容。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/connect_dialog.py" />
      <source>Your admin gives you one. It is kept in this computer's keyring.</source>
      <translation>密钥由管理员提供，保存在本机的密钥环中。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/connect_dialog.py" />
      <source>Connect to a server</source>
      <translation>连接服务器</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/connect_dialog.py" />
      <source>The key is taken from DUTYPACK_APP_KEY.</source>
      <translation>密钥取自 DUTYPACK_APP_KEY。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/connect_dialog.py" />
      <source>Connect</source>
      <translation>连接</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/connect_dialog.py" />
      <source>Connecting…</source>
      <translation>正在连接…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/connect_dialog.py" />
      <source>Connected to {url}.</source>
      <translation>已连接到 {url}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/connect_dialog.py" />
      <source>Connect anyway</source>
      <translation>仍然连接</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Every pack stays on this computer, and the key is forgotten. The server keeps its copies.</source>
      <translation>所有知识库都保留在本机，密钥将被移除。服务器上的副本不受影响。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Choose the folder to keep in step with this pack</source>
      <translation>选择要与此知识库保持同步的文件夹</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Every pack stays on this computer, and the key is forgotten. The server does not have all of {packs}.</source>
      <translation>所有知识库都保留在本机，密钥将被移除。这些知识库尚未完整同步到服务器：{packs}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Disconnect</source>
      <translation>断开连接</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Disconnect from the server?</source>
      <translation>断开与服务器的连接？</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Decide…</source>
      <translation>去决定…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Show what is held back…</source>
      <translation>查看暂缓的内容…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Open the linked folder</source>
      <translation>打开关联文件夹</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Unlink the folder</source>
      <translation>取消关联文件夹</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Link a folder…</source>
      <translation>关联文件夹…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Settle conflicts…</source>
      <translation>解决冲突…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Join the team</source>
      <translation>加入团队</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/errands.py" />
      <source>Send as a new pack</source>
      <translation>作为新知识库发送</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/leftovers.py" />
      <source>{pack}: {text}</source>
      <translation>{pack} · {text}</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/leftovers.py" />
      <source>Enter a key…</source>
      <translation>输入密钥…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/leftovers.py" />
      <source>Review…</source>
      <translation>审核…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/leftovers.py" />
      <source>{count:# change waits|# changes wait} for your review.</source>
      <translation>{count:,} 项变更等待你审核。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/leftovers.py" />
      <source>In conflict: {paths}</source>
      <translation>有冲突：{paths}</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Nothing has been deleted or sent. If this is the wrong server, connect to the right one. Sending matches your packs with this server's by team, and files that differ become conflicts.</source>
      <translation>尚未删除或发送任何内容。如果连错了服务器，请连接正确的那台。发送时会按团队将你的知识库与此服务器上的匹配，内容不同的文件会成为冲突。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Send my packs to it</source>
      <translation>发送我的知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Sync has stopped</source>
      <translation>同步已停止</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Nothing has been deleted here. If you accept, these files go to this pack's trash.</source>
      <translation>本机尚未删除任何内容。如果接受，这些文件将移到此知识库的回收站。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Nothing has changed in the pack. If the folder goes back to how it was, sync goes on by itself. If you keep the pack's files, those that the folder changed in a new way become conflicts.</source>
      <translation>知识库尚未改动。如果文件夹恢复原状，同步会自动继续。如果保留知识库的文件，文件夹中有新改动的那些会成为冲突。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>The pack keeps its files. If the folder comes back, sync goes on by itself.</source>
      <translation>知识库的文件仍保留。文件夹恢复后，同步会自动继续。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Deleting it on the server would delete those changes too.</source>
      <translation>在服务器上删除它，那些修改也会一并删除。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Detach my packs</source>
      <translation>让我的知识库脱离</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Files concerned</source>
      <translation>涉及的文件</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Delete them here too</source>
      <translation>在本机也删除</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Put them back there</source>
      <translation>放回原处</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Take the folder's files</source>
      <translation>采用文件夹的文件</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Keep the pack's files</source>
      <translation>保留知识库的文件</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Write the folder anew</source>
      <translation>重新写入文件夹</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Restore the pack here</source>
      <translation>在本机恢复知识库</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Delete it there too</source>
      <translation>在服务器上也删除</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/question_dialog.py" />
      <source>Not now</source>
      <translation>暂不处理</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>What differs from the server's copy, as of the last sync.</source>
      <translation>截至上次同步，与服务器副本的差异。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>{path} goes back to the server's version. Yours stays in its history.</source>
      <translation>{path} 将回到服务器上的版本，你的版本会保留在历史中。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>New: {path}</source>
      <translation>新增：{path}</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>Deleted: {path}</source>
      <translation>删除：{path}</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>Renamed: {old} to {new}</source>
      <translation>重命名：{old} → {new}</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>Edited: {path}</source>
      <translation>编辑：{path}</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>Review outgoing changes</source>
      <translation>审核待发送的变更</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>Outgoing changes</source>
      <translation>待发送的变更</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>Discard this change…</source>
      <translation>放弃此变更…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>{pack} / {path}</source>
      <translation>{pack} / {path}</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>Send {count:# change|# changes}</source>
      <translation>发送 {count:,} 项变更</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>Discard this change?</source>
      <translation>放弃此变更？</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>Nothing waits to be sent.</source>
      <translation>没有待发送的内容。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/review_dialog.py" />
      <source>This is an image.</source>
      <translation>这是一张图片。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>This computer only</source>
      <translation>仅限本机</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>Pending</source>
      <translation>待同步</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>Sync now</source>
      <translation>立即同步</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>Sync status…</source>
      <translation>同步状态…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>Review outgoing changes…</source>
      <translation>审核待发送的变更…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>Connect to a server…</source>
      <translation>连接服务器…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>Sync has stopped, and needs your decision.</source>
      <translation>同步已停止，需要你来决定。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>{count:# file is|# files are} in conflict. Nothing is lost.</source>
      <translation>{count:,} 个文件有冲突，内容没有丢失。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>Synced, but some changes were held back.</source>
      <translation>已同步，但部分变更被暂缓。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/service.py" />
      <source>Everything is in sync.</source>
      <translation>全部已同步。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Others' changes still arrive by themselves. Linked folders never wait.</source>
      <translation>他人的变更仍会自动接收。关联文件夹无需等待审核。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>To keep a pack in step with a folder, such as a Git checkout, choose Link a folder in its menu.</source>
      <translation>要让知识库与文件夹（如 Git 工作区）保持同步，请在其菜单中选择“关联文件夹”。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Connect…</source>
      <translation>连接…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Let me review outgoing changes before they are sent</source>
      <translation>发送变更前先由我审核</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Change address or key…</source>
      <translation>更改地址或密钥…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Disconnect…</source>
      <translation>断开连接…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Server</source>
      <translation>服务器</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Review</source>
      <translation>审核</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Linked folders</source>
      <translation>关联文件夹</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Connected to {url}. {last}</source>
      <translation>已连接到 {url}。{last}</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Not connected. Your packs are on this computer only.</source>
      <translation>未连接。你的知识库仅保存在本机。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Unlink</source>
      <translation>取消关联</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/settings.py" />
      <source>Unlink {pack}</source>
      <translation>取消关联“{pack}”</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/status_button.py" />
      <source>Sync status</source>
      <translation>同步状态</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/status_button.py" />
      <source>On this computer only</source>
      <translation>仅保存在本机</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/status_button.py" />
      <source>Connect to a server to share your packs.</source>
      <translation>连接服务器即可与他人共用知识库。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/status_dialog.py" />
      <source>Not connected to a server. Only linked folders are kept in step.</source>
      <translation>未连接服务器，只同步关联文件夹。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/status_dialog.py" />
      <source>Syncing…</source>
      <translation>正在同步…</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>{count:# conflict|# conflicts}</source>
      <translation>{count:,} 个冲突</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Last synced {when}.</source>
      <translation>上次同步：{when}。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Not synced yet.</source>
      <translation>尚未同步。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Needs a decision</source>
      <translation>待决定</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Detached</source>
      <translation>已脱离</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Held</source>
      <translation>已暂缓</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Cannot sync</source>
      <translation>无法同步</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Offline</source>
      <translation>离线</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Synced</source>
      <translation>已同步</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>There are changes that have not been sent yet.</source>
      <translation>有变更尚未发送。</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Linked to {folder}</source>
      <translation>已关联 {folder}</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>{count:# file|# files} held back</source>
      <translation>{count:,} 个文件已暂缓</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>{count:# change|# changes} to review</source>
      <translation>{count:,} 项变更待审核</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Synced {when}</source>
      <translation>已同步（{when}）</translation>
    </message>
    <message>
      <location filename="../../app/ui/sync/wording.py" />
      <source>Offline, last synced {when}</source>
      <translation>离线，上次同步：{when}</translation>
    </message>
    <message>
      <location filename="../../app/ui/window.py" />
      <source>Reports…</source>
      <translation>报告…</translation>
    </message>
  </context>
</TS>

AWSTemplateFormatVersion: '2010-09-09'
Transform: AWS::Serverless-2016-10-31
Description: Chabudai, a LINE bot that hosts table games for a family group

Parameters:
  TimeZone:
    Type: String
    Default: Asia/Tokyo
    MinLength: 1
    Description: The family's IANA time zone. Reminders are sent only in its daytime.
  AlarmEmail:
    Type: String
    Default: ''
    Description: Where to mail alarms. Empty for nowhere.
  MemorySize:
    Type: Number
    Default: 1769  # a whole vCPU: LINE waits only 2 seconds
    MinValue: 128
    MaxValue: 10240
    Description: The webhook's memory in MB. A new account may allow only 512.
  LoginChannelId:
    Type: String
    Default: ''
    Description: The LINE Login channel that holds the LIFF app. Empty for no LIFF.
  LiffId:
    Type: String
    Default: ''
    Description: The LIFF app that opens the table page. Empty for no LIFF.
  SecretsVersion:
    Type: String
    Default: none
    Description: Not a secret. A container reads SSM once, so a new value here replaces the containers.

Conditions:
  MailsAlarms: !Not [!Equals [!Ref AlarmEmail, '']]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [x86_64]
    Environment:
      Variables:
        TABLE_NAME: !Ref GameTable
        PARAMETER_PREFIX: !Sub /${AWS::StackName}
        TIME_ZONE: !Ref TimeZone
        SECRETS_VERSION: !Ref SecretsVersion
        LOGIN_CHANNEL_ID: !Ref LoginChannelId
        LIFF_ID: !Ref LiffId
        # botocore reads its bundle for each new connection, so the build makes one of Amazon's roots alone.
        AWS_CA_BUNDLE: /var/task/amazon-roots.pem
        # Empty counts as unset. `sam local invoke` passes in only the variables declared here.
        LINE_CHANNEL_SECRET: ''
        LINE_CHANNEL_ACCESS_TOKEN: ''
        LINE_LOGIN_CHANNEL_SECRET: ''
        LINE_API_URL: ''
        PUBLIC_URL: ''
        AWS_ENDPOINT_URL_DYNAMODB: ''
        PASSPHRASE: ''

Resources:
  WebhookApi:
    Type: AWS::Serverless::HttpApi
    Properties:
      # Room for an album of photos at once, and a cap on what a flood can cost.
      DefaultRouteSettings:
        ThrottlingBurstLimit: 50
        ThrottlingRateLimit: 5
      RouteSettings:
        # The alarm needs this route's own count of 4xx answers, since the page's are part of normal play.
        POST /callback: {DetailedMetricsEnabled: true, ThrottlingBurstLimit: 50, ThrottlingRateLimit: 5}
        # Eight phones that open the page at once, and poll once a second. At 0.1 s a request, these rates keep
        # under three functions busy, which leaves the webhook room in an account that may run only ten.
        # LIFF loads the page twice. The second time, its two files are in the phone's cache.
        GET /table: {ThrottlingBurstLimit: 16, ThrottlingRateLimit: 1}
        GET /table/{file}: {ThrottlingBurstLimit: 16, ThrottlingRateLimit: 1}
        GET /table/state: {ThrottlingBurstLimit: 8, ThrottlingRateLimit: 10}
        POST /table/act: {ThrottlingBurstLimit: 6, ThrottlingRateLimit: 4}
        GET /table/child-link: {ThrottlingBurstLimit: 2, ThrottlingRateLimit: 1}
        POST /table/liff: {ThrottlingBurstLimit: 8, ThrottlingRateLimit: 1}

  WebhookFunction:
    Type: AWS::Serverless::Function
    # SAM's own Python builder drops bytecode. This runs the top Makefile in place instead.
    Metadata:
      BuildMethod: makefile
      ContextPath: .
      WorkingDirectory: .
    Properties:
      CodeUri: src/
      Handler: chabudai.handlers.webhook.handler
      MemorySize: !Ref MemorySize
      Timeout: 10
      Role: !GetAtt WebhookRole.Arn
      LoggingConfig:
        LogGroup: !Ref WebhookLogs
      Events:
        Callback:
          Type: HttpApi
          Properties:
            ApiId: !Ref WebhookApi
            Method: POST
            Path: /callback
            PayloadFormatVersion: '2.0'
        Page:
          Type: HttpApi
          Properties: {ApiId: !Ref WebhookApi, Method: GET, Path: /table, PayloadFormatVersion: '2.0'}
        PageFile:
          Type: HttpApi
          Properties: {ApiId: !Ref WebhookApi, Method: GET, Path: '/table/{file}', PayloadFormatVersion: '2.0'}
        PageState:
          Type: HttpApi
          Properties: {ApiId: !Ref WebhookApi, Method: GET, Path: /table/state, PayloadFormatVersion: '2.0'}
        PageAct:
          Type: HttpApi
          Properties: {ApiId: !Ref WebhookApi, Method: POST, Path: /table/act, PayloadFormatVersion: '2.0'}
        PageChildLink:
          Type: HttpApi
          Properties: {ApiId: !Ref WebhookApi, Method: GET, Path: /table/child-link, PayloadFormatVersion: '2.0'}
        PageLiff:
          Type: HttpApi
          Properties: {ApiId: !Ref WebhookApi, Method: POST, Path: /table/liff, PayloadFormatVersion: '2.0'}

  WebhookRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Action: 'sts:AssumeRole', Principal: {Service: lambda.amazonaws.com}}
      Policies:
        - PolicyName: play
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: ['dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:DeleteItem']
                Resource: !GetAtt GameTable.Arn
              # The key that SSM encrypts with by default needs no permission of its own.
              - Effect: Allow
                Action: ['ssm:GetParameters']
                Resource:
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/channel-secret
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/channel-access-token
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/passphrase
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/login-channel-secret
              - Effect: Allow
                Action: ['logs:CreateLogStream', 'logs:PutLogEvents']
                Resource: !GetAtt WebhookLogs.Arn

  ReminderFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
      ContextPath: .
      WorkingDirectory: .
    Properties:
      CodeUri: src/
      Handler: chabudai.handlers.reminder.handler
      MemorySize: 512
      Timeout: 60
      Role: !GetAtt ReminderRole.Arn
      LoggingConfig:
        LogGroup: !Ref ReminderLogs
      Events:
        Hourly:
          Type: Schedule
          Properties:
            Schedule: rate(1 hour)

  ReminderRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - {Effect: Allow, Action: 'sts:AssumeRole', Principal: {Service: lambda.amazonaws.com}}
      Policies:
        - PolicyName: remind
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: ['dynamodb:Query']
                Resource: !Sub ${GameTable.Arn}/index/due
              - Effect: Allow
                Action: ['dynamodb:GetItem', 'dynamodb:PutItem']
                Resource: !GetAtt GameTable.Arn
              - Effect: Allow
                Action: ['ssm:GetParameters']
                Resource:
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/channel-access-token
                  # A group that it does not admit gets no push.
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/passphrase
                  # It seals the links in calls and reminders.
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/channel-secret
              - Effect: Allow
                Action: ['logs:CreateLogStream', 'logs:PutLogEvents']
                Resource: !GetAtt ReminderLogs.Arn

  GameTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: due_shard, AttributeType: S}
        - {AttributeName: due_at, AttributeType: 'N'}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
      GlobalSecondaryIndexes:
        - IndexName: due
          KeySchema:
            - {AttributeName: due_shard, KeyType: HASH}
            - {AttributeName: due_at, KeyType: RANGE}
          Projection: {ProjectionType: KEYS_ONLY}
      TimeToLiveSpecification: {AttributeName: expires_at, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  WebhookLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  ReminderLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  # The handlers catch their failures, so Lambda's own Errors metric sees only crashes and time-outs.
  WebhookLoggedErrors:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref WebhookLogs
      FilterPattern: '{ $.level = "error" }'
      MetricTransformations:
        - {MetricNamespace: Chabudai, MetricName: !Sub '${AWS::StackName}-errors', MetricValue: '1'}

  ReminderLoggedErrors:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref ReminderLogs
      FilterPattern: '{ $.level = "error" }'
      MetricTransformations:
        - {MetricNamespace: Chabudai, MetricName: !Sub '${AWS::StackName}-errors', MetricValue: '1'}

  LoggedErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Chabudai logged an error. Run `make doctor`.
      Namespace: Chabudai
      MetricName: !Sub ${AWS::StackName}-errors
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [MailsAlarms, [!Ref AlarmTopic], []]

  WebhookCrashAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Chabudai's webhook crashed or timed out. Run `make doctor`.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions:
        - {Name: FunctionName, Value: !Ref WebhookFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [MailsAlarms, [!Ref AlarmTopic], []]

  ReminderCrashAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Chabudai's reminder crashed or timed out. Run `make doctor`.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions:
        - {Name: FunctionName, Value: !Ref ReminderFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [MailsAlarms, [!Ref AlarmTopic], []]

  # A throttled request never reaches the function. An HTTP API counts it only among its 4xx answers.
  GatewayThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Chabudai's webhook was throttled, or refused a signature. Run `make doctor`.
      Namespace: AWS/ApiGateway
      MetricName: 4xx
      Dimensions:
        - {Name: ApiId, Value: !Ref WebhookApi}
        - {Name: Stage, Value: $default}
        - {Name: Method, Value: POST}
        - {Name: Resource, Value: /callback}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [MailsAlarms, [!Ref AlarmTopic], []]

  LambdaThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The account had no room to run Chabudai's webhook. Run `make doctor`.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions:
        - {Name: FunctionName, Value: !Ref WebhookFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [MailsAlarms, [!Ref AlarmTopic], []]

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: MailsAlarms

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: MailsAlarms
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

Outputs:
  WebhookUrl:
    Description: The channel's webhook URL
    Value: !Sub https://${WebhookApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/callback
  PageUrl:
    Description: The table page, which is also the LIFF app's endpoint
    Value: !Sub https://${WebhookApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/table
  ApiId:
    Description: The API, as CloudWatch's metrics name it
    Value: !Ref WebhookApi
  WebhookFunctionName:
    Description: The function that `chabudai doctor` asks to check itself
    Value: !Ref WebhookFunction
  TableName:
    Description: The table of games, which is kept when the stack is deleted
    Value: !Ref GameTable
  WebhookLogGroup:
    Description: Where the webhook logs
    Value: !Ref WebhookLogs
  ReminderLogGroup:
    Description: Where the hourly round logs
    Value: !Ref ReminderLogs
